import { emptyPageOf, formSamples, resourceSamples, searchSamples } from '../kit/chart-samples';
import { entriesFrom, type CatalogueEntry } from '../kit/samples';
import {
  BLANK_KEY,
  keyFormMachine,
  keyGrantMachine,
  keyListMachine,
  keyRolesMachine,
  keySearchMachine,
  keysPage,
  type KeyValues,
} from './api-keys.machine';
import { applianceMachine, gatewaySearchMachine, gatewaysPage } from './appliances.machine';

const keySamples = formSamples<KeyValues>({
  valid: {
    ...BLANK_KEY,
    name: 'Playbook',
    connectorRole: 'psc:role::VIEW_ONLY',
    authorizedIpAddresses: ' 192.0.2.1, ,192.0.2.2 ',
  },
  breaking: { connectorRole: '' },
  mending: { connectorRole: 'psc:role::ALL' },
});

export const connectorsCatalogue: CatalogueEntry[] = [
  ...entriesFrom('connectors/api-keys.machine.ts', [
    [keySearchMachine, searchSamples(keysPage, emptyPageOf, { hasFacets: false })],
    [keyGrantMachine, resourceSamples('psc:cnn:EXAMPLE1:KEY', { results: [] })],
    [keyListMachine, resourceSamples(undefined, { entries: [] })],
    [keyRolesMachine, resourceSamples(undefined, { results: [] })],
    [keyFormMachine, keySamples],
  ]),
  ...entriesFrom('connectors/appliances.machine.ts', [
    [gatewaySearchMachine, searchSamples(gatewaysPage, emptyPageOf, { hasFacets: false })],
    [applianceMachine, resourceSamples({ appliance_uuid: 'appliance-1' }, { name: 'gateway' })],
  ]),
];
