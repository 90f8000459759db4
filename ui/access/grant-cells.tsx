import type { ReactElement } from 'react';
import { parseExpiry, type GrantView } from '../../api/access/grants';
import type { Role } from '../../api/access/roles';
import { toIso } from '../../api/kit/time-range';
import { permittedRolesMachine } from '../../machines/access/users.machine';
import { roleName } from '../connectors/messages';
import { formatDateTime } from '../kit/format';
import { Muted, Row } from '../kit/layout';
import { useServices } from '../kit/use-flow';
import { useResource } from '../kit/use-resource';
import { StatusBadge, Time } from '../kit/values';
import { useSession } from '../session/use-session';
import { grantMessages as words } from './grant-messages';

export function Expiry({ time }: { time: GrantView['expires'] }): ReactElement {
  const { clock } = useServices();
  if (time === 0) return <Muted>{words.never}</Muted>;
  const end = parseExpiry(time);
  return (
    <Row>
      <Time value={toIso(end)} />
      {end < clock.now() && <StatusBadge tone="bad">{words.ended}</StatusBadge>}
    </Row>
  );
}

/** A grant without an end of its own may still end with its profiles. */
export function GrantExpiry({ expires, profiles }: GrantView): ReactElement {
  const hasTimedProfile = profiles.some(({ conditions }) => conditions.expiration !== 0);
  return expires === 0 && hasTimedProfile ? (
    <Muted>{words.withProfiles}</Muted>
  ) : (
    <Expiry time={expires} />
  );
}

export function describeChange({ updated_by, update_time }: GrantView): string {
  return words.changedBy(updated_by, formatDateTime(update_time));
}

/** The roles that the user may give. Empty until they are known. */
export function usePermittedRoles(): Role[] {
  const { loginId, currentOrgKey } = useSession();
  return useResource(permittedRolesMachine, loginId).data?.results[currentOrgKey] ?? [];
}

/** A role that is not among the known ones is named after its URN. */
export function nameRoles(urns: readonly string[], known: readonly Role[]): string {
  const nameOf = (urn: string): string =>
    known.find((role) => role.urn === urn)?.name ?? roleName(urn);
  return urns.map(nameOf).join(', ');
}
