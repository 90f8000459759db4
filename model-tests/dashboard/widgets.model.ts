import { facetAlerts, getAlertHistogram } from '../../api/alerts/alerts';
import { alertHistogramMachine, topValuesMachine } from '../../machines/dashboard/widgets.machine';
import { resourceModel } from '../kit/charts/resource';

const defaultFilter = {
  criteria: { workflow_status: ['OPEN', 'IN_PROGRESS'], minimum_severity: ['3'] },
  time_range: { range: '-2w' },
};

export const models = [
  resourceModel(alertHistogramMachine, {
    route: getAlertHistogram,
    sends: { body: { ...defaultFilter, bucket_size: '+1DAY', time_zone: 'Europe/Lisbon' } },
    reloadsOn: 'alerts',
  }),
  resourceModel(topValuesMachine, {
    route: facetAlerts,
    sends: { body: { ...defaultFilter, terms: { fields: ['device_name'], rows: 10 } } },
    reloadsOn: 'alerts',
  }),
];
