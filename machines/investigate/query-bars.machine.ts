import { suggestProcessTerms } from '../../api/investigate/processes';
import { createQueryBar } from '../kit/query-bar.machine';

export const processQueryMachine = createQueryBar({
  id: 'process-query',
  description: "Investigate's query bar, which completes fields and stored values.",
  suggest: ({ api }, query, signal) => api.call(suggestProcessTerms, { query, signal }),
});
