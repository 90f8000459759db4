import { searchProcessEvents } from '../../api/investigate/events';
import { createResource } from '../kit/resource.machine';

export const EVENTS_SHOWN = 200;

export const processEventsMachine = createResource({
  id: 'process-events',
  description: 'What the process in the side panel did, oldest first.',
  topic: 'processes',
  load: ({ api }, params: { process_guid: string }, signal) =>
    api.call(searchProcessEvents, { params, body: { rows: EVENTS_SHOWN }, signal }),
});
