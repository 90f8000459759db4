import { listOutbox } from '../../api/access/outbox';
import { createResource } from '../kit/resource.machine';

export const outboxMachine = createResource({
  id: 'outbox',
  description: 'The mail that had no mail server to go to. Only the operator can read it.',
  topic: 'users',
  load: ({ api }, _params: undefined, signal) => api.call(listOutbox, { signal }),
});
