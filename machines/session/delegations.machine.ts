import {
  listDelegations,
  MAX_DELEGATION_ROWS,
  type Delegations,
} from '../../api/session/delegations';
import { createResource } from '../kit/resource.machine';

export const delegationsMachine = createResource<{ q: string }, Delegations>({
  id: 'delegations',
  description: 'The organisations that the switcher offers for what has been typed.',
  load: ({ api }, { q }, signal) =>
    api.call(listDelegations, { query: { q, fromRow: 1, maxRows: MAX_DELEGATION_ROWS }, signal }),
});
