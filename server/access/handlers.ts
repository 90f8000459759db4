import * as api from '../../api/access/organisations';
import { listOutbox } from '../../api/access/outbox';
import type { Area } from '../kit/area';
import { handle } from '../kit/http/handler';
import { grantHandlers } from './grant-handlers';
import { childrenOf, rightsIn } from './grants';
import { findOrganisation, requireOrganisation, type Organisation } from './organisations';
import { readOutbox } from './outbox';
import { roleHandlers } from './role-handlers';
import { userHandlers, type AccountOptions } from './user-handlers';

export function accessArea(options: AccountOptions, dataFolder: string): Area {
  const { platform } = options;
  return {
    handlers: [
      ...userHandlers(options),
      ...grantHandlers(platform),
      ...roleHandlers(platform),

      handle(listOutbox, async () => ({ results: await readOutbox(dataFolder) })),

      handle(api.listOwnOrganisations, ({ orgKey }) => ({
        success: true as const,
        organizations: [nameOf(requireOrganisation(platform, orgKey))],
      })),

      handle(api.translateOrganisations, ({ caller, query: { orgKeys = '' } }) => ({
        success: true as const,
        organizations: [...new Set(orgKeys.split(','))]
          .flatMap((key) => findOrganisation(platform, key.trim()) ?? [])
          .filter(({ key }) => rightsIn(platform, caller, key).permissions.length > 0)
          .map(nameOf),
      })),

      handle(api.describeOrganisation, ({ caller, orgKey }) => ({
        success: true as const,
        organization: nameOf(requireOrganisation(platform, orgKey)),
        children: childrenOf(platform, orgKey)
          .filter(({ key }) => rightsIn(platform, caller, key).permissions.length > 0)
          .map(nameOf),
      })),
    ],
  };
}

function nameOf({ id, key, name }: Organisation): api.OrganisationName {
  return { id, orgKey: key, name };
}
