import { getAppliance, searchAppliances, type Appliance } from '../../api/connectors/appliances';
import type { ResponseOf } from '../../api/kit/route';
import { createResource } from '../kit/resource.machine';
import { toSearchBodyFromZero, untimedDefinition } from '../kit/search-definition';
import type { SearchPage } from '../kit/search-page';
import { createSearch } from '../kit/search.machine';

export const gatewaysPage: SearchPage = {
  path: '/settings/connectors/sensor-gateways',
  pageSizeKey: 'sensorGatewaysMaxRows',
  defaults: { ...untimedDefinition('name'), maxRows: 20 },
  sortFields: ['name', 'status', 'ip_address', 'version', 'vcenter_name', 'heartbeat_timestamp'],
};

export const gatewaySearchMachine = createSearch<ResponseOf<typeof searchAppliances>>({
  id: 'sensor-gateways',
  description: "The organisation's simulated appliances.",
  page: gatewaysPage,
  topic: 'devices',
  loadRows: ({ api }, definition, signal) =>
    api.call(searchAppliances, { body: toSearchBodyFromZero(definition), signal }),
});

export const applianceMachine = createResource<{ appliance_uuid: string }, Appliance>({
  id: 'appliance',
  description: "One appliance's details. An offline one's are asked for only with the permission.",
  load: ({ api }, params, signal) => api.call(getAppliance, { params, signal }),
});
