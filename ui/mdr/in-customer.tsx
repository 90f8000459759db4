import { useMemo, type ReactElement, type ReactNode } from 'react';
import { actingIn } from '../../machines/mdr/acting-in';
import { ServicesContext, useServices } from '../kit/use-flow';

/** The machines beneath it read and change one customer, while the session stays at home. */
export function InCustomer({ org, children }: { org: string; children: ReactNode }): ReactElement {
  const own = useServices();
  const services = useMemo(() => actingIn(own, org), [own, org]);
  return <ServicesContext value={services}>{children}</ServicesContext>;
}
