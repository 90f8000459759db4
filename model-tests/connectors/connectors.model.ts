import { fetchGrants } from '../../api/access/grants';
import { createConnector, findConnectors, listConnectorRoles } from '../../api/connectors/api-keys';
import { getAppliance, searchAppliances } from '../../api/connectors/appliances';
import {
  keyFormMachine,
  keyGrantMachine,
  keyListMachine,
  keyRolesMachine,
  keySearchMachine,
  keysPage,
  type KeyValues,
} from '../../machines/connectors/api-keys.machine';
import {
  applianceMachine,
  gatewaySearchMachine,
  gatewaysPage,
} from '../../machines/connectors/appliances.machine';
import type { ResultPage } from '../../machines/kit/search.machine';
import { formModel } from '../kit/charts/form';
import { resourceModel } from '../kit/charts/resource';
import { searchModel } from '../kit/charts/search';

export const models = [
  searchModel(keySearchMachine, {
    page: keysPage,
    reloadsOn: 'api-keys',
    rows: {
      route: findConnectors,
      bodyFor: ({ query, fromRow }) => ({ searchQuery: query, fromRow, maxRows: 50 }),
      answerFor: (page) => ({ entries: [], totalResults: (page as ResultPage).num_found }),
    },
  }),
  resourceModel(keyGrantMachine, {
    route: fetchGrants,
    sends: { body: [{ principal: 'psc:cnn:EXAMPLE1:KEY' }] },
    reloadsOn: 'api-keys',
  }),
  resourceModel(keyListMachine, { route: findConnectors, reloadsOn: 'api-keys' }),
  resourceModel(keyRolesMachine, { route: listConnectorRoles, reloadsOn: 'everything' }),
  formModel<KeyValues>(keyFormMachine, {
    route: createConnector,
    bodyFor: ({ connectorRole }) => ({
      connectorRole,
      authorizedIpAddresses: ['192.0.2.1', '192.0.2.2'],
    }),
    changes: ['api-keys'],
    problemsOf: ({ connectorRole }) =>
      connectorRole ? undefined : { connectorRole: { kind: 'required' } },
  }),
  searchModel(gatewaySearchMachine, {
    page: gatewaysPage,
    reloadsOn: 'devices',
    rows: {
      route: searchAppliances,
      bodyFor: ({ query, fromRow, maxRows }) => ({ query, start: fromRow - 1, rows: maxRows }),
    },
  }),
  resourceModel(applianceMachine, {
    route: getAppliance,
    sends: { params: { appliance_uuid: 'appliance-1' } },
    reloadsOn: 'everything',
  }),
];
