import { readApiDocument } from '../../api/lab/reference';
import { createResource } from '../kit/resource.machine';

export const apiDocumentMachine = createResource({
  id: 'api-document',
  description: 'The OpenAPI document, which the reference page shows.',
  load: ({ api }, _params: undefined, signal) => api.call(readApiDocument, { signal }),
});
