import { getAlert } from '../../api/alerts/alerts';
import { getAlertHistory } from '../../api/alerts/notes';
import { createResource } from '../kit/resource.machine';

interface AlertParams {
  alert_id: string;
}

export const alertDetailsMachine = createResource({
  id: 'alert-details',
  description: 'The alert in the side panel, which stays open when it leaves the list.',
  topic: 'alerts',
  load: ({ api }, params: AlertParams, signal) => api.call(getAlert, { params, signal }),
});

export const alertHistoryMachine = createResource({
  id: 'alert-history',
  description: 'Who changed the open alert, and how. It loads and fails apart from the alert.',
  topic: 'alerts',
  load: ({ api }, params: AlertParams, signal) => api.call(getAlertHistory, { params, signal }),
});
