// An address that names an organisation is opened in that organisation.
import { fromCallback, type EventObject } from 'xstate';
import type { Session } from '../../api/session/sessions';
import type { Services } from '../kit/services';

const NAMED_ORGANISATION = /([?&])orgKey=([\w-]+)(&|$)/;

/** An organisation to work in. */
export interface Destination {
  /** Its key or its number. */
  org: string;
  /** What to call it if the switch is refused. */
  name: string;
  /** The page to open there. */
  address: string;
}

export type OrganisationChosen = { type: 'organisation.chosen'; destination: Destination };

/** A link that first switches to an organisation, by key or by number, if the user is elsewhere. */
export function linkInto(org: string | number, address = '/'): string {
  return `${address}${address.includes('?') ? '&' : '?'}orgKey=${org}`;
}

export function readDestination(link: string, session: Session): Destination | undefined {
  const org = NAMED_ORGANISATION.exec(link)?.[2];
  if (!org || org === session.currentOrgKey || org === String(session.currentOrgId)) {
    return undefined;
  }
  const address = link.replace(NAMED_ORGANISATION, (_, before: string, __, after: string) =>
    after ? before : '',
  );
  return { org, name: org, address };
}

export const watchLinks = fromCallback<EventObject, { services: Services; session: Session }>(
  ({ input: { services, session }, sendBack }) => {
    const follow = (): void => {
      const destination = readDestination(services.location.read(), session);
      if (destination)
        sendBack({ type: 'organisation.chosen', destination } satisfies OrganisationChosen);
    };
    follow();
    return services.location.listen(follow);
  },
);
