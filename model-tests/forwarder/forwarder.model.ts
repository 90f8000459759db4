import {
  checkForwarder,
  createForwarder,
  getForwarder,
  listFilters,
  listForwarders,
} from '../../api/forwarder/configs';
import { getEventSchema, listVersions, validateFilter } from '../../api/forwarder/schemas';
import * as machines from '../../machines/forwarder/forwarders.machine';
import { formModel } from '../kit/charts/form';
import { resourceModel } from '../kit/charts/resource';
import { watchModel } from '../kit/charts/watch';

const reloadsOn = 'everything';

export const models = [
  watchModel(machines.forwarderListMachine, {
    route: listForwarders,
    reloadsOn: 'forwarders',
    intervalMs: 3000,
  }),
  resourceModel(machines.forwarderMachine, {
    route: getForwarder,
    sends: { params: { config_id: 'forwarder-1' } },
    reloadsOn: 'forwarders',
  }),
  resourceModel(machines.filtersMachine, {
    route: listFilters,
    sends: { params: { config_id: 'forwarder-1' } },
    reloadsOn: 'forwarders',
  }),
  resourceModel(machines.versionsMachine, {
    route: listVersions,
    sends: { query: { type: 'alert' } },
    reloadsOn,
  }),
  resourceModel(machines.filterFieldsMachine, {
    route: getEventSchema,
    sends: { query: { filterable: true, version_constraint: '1.1.0' } },
    reloadsOn,
  }),
  resourceModel(machines.filterCheckMachine, {
    route: validateFilter,
    sends: { body: { query: 'remote_port:443', version_constraint: undefined } },
    reloadsOn,
  }),
  resourceModel(machines.healthMachine, {
    route: checkForwarder,
    sends: { params: { config_id: 'forwarder-1' } },
    reloadsOn,
  }),
  formModel<machines.ForwarderValues>(machines.forwarderFormMachine, {
    route: createForwarder,
    bodyFor: ({ s3_bucket_name }) => ({
      type: 'alert',
      s3_bucket_name,
      azure_container_name: undefined,
    }),
    answerFor: (id) => ({ id }),
    changes: ['forwarders'],
    problemsOf: ({ s3_bucket_name }) =>
      s3_bucket_name ? undefined : { s3_bucket_name: { kind: 'required' } },
  }),
];
