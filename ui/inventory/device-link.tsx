import type { ReactElement } from 'react';
import { deviceLink } from '../../machines/inventory/links';
import { useCan } from '../kit/access';
import { revealControls } from '../kit/format';
import { TextLink } from '../kit/layout';
import { Reported } from '../kit/values';

interface DeviceLinkProps {
  id: string | number | undefined;
  name: string | undefined;
}

/** A device's name, which leads to its page for those who may see devices. */
export function DeviceLink({ id, name }: DeviceLinkProps): ReactElement {
  const canOpen = useCan({ permission: 'device:READ' });
  if (!canOpen || id === undefined || !name) return <Reported value={name} />;
  return <TextLink href={deviceLink(id)}>{revealControls(name)}</TextLink>;
}
