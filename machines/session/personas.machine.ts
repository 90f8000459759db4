import { listPersonas } from '../../api/session/sessions';
import { createResource } from '../kit/resource.machine';

export const personasMachine = createResource({
  id: 'personas',
  description: 'The sample accounts that the sign-in page may offer with one click.',
  load: ({ api }, _params: undefined, signal) => api.call(listPersonas, { signal }),
});
