import { deepEqual, equal } from 'node:assert/strict';
import type { AnyStateMachine } from 'xstate';
import type { Route } from '../../api/kit/route';
import * as settings from '../../api/support/configuration';
import { getEngineDetails, listReplays, startReplay } from '../../api/support/engine';
import * as api from '../../api/support/organisations';
import { fileForm } from '../../machines/kit/form.machine';
import type { Topic } from '../../machines/kit/services';
import * as configuration from '../../machines/support/configuration.machine';
import * as organisations from '../../machines/support/organisations.machine';
import { customersPage } from '../../machines/support/pages';
import * as work from '../../machines/support/work.machine';
import { request } from '../kit/causes';
import { formModel } from '../kit/charts/form';
import { resourceModel } from '../kit/charts/resource';
import { searchModel } from '../kit/charts/search';
import { defineModel, type Model } from '../kit/model';

const SETTINGS = 'organisation-settings';
const criteria = { kind: ['CUSTOMER'] };

function ofOrganisation(machine: AnyStateMachine, route: Route, reloadsOn: Topic): Model {
  return resourceModel(machine, { route, sends: { params: { org_key: 'CUSTOMER' } }, reloadsOn });
}

function problem(isBroken: boolean, field: string, kind = 'required'): object | undefined {
  return isBroken ? { [field]: { kind } } : undefined;
}

const organisationModels = [
  searchModel(organisations.organisationSearchMachine, {
    page: customersPage,
    reloadsOn: 'organisations',
    rows: {
      route: api.searchOrganisations,
      bodyFor: ({ query, fromRow, maxRows }) => ({
        query,
        criteria,
        start: fromRow,
        rows: maxRows,
      }),
    },
    facets: { route: api.facetOrganisations, bodyFor: ({ query }) => ({ query, criteria }) },
  }),
  ofOrganisation(organisations.organisationMachine, api.getOrganisation, 'organisations'),
  ofOrganisation(organisations.identityMachine, api.getOrganisationIdentity, 'everything'),
  resourceModel(organisations.organisationListMachine, {
    route: api.listOrganisations,
    sends: { query: { kind: 'PROVIDER' } },
    reloadsOn: 'everything',
  }),
  formModel<organisations.NewValues>(organisations.newOrganisationMachine, {
    route: api.addOrganisation,
    bodyFor: (values) => values,
    changes: ['organisations'],
    problemsOf: ({ name }) => problem(name === ' ', 'name'),
  }),
  formModel<organisations.EditValues>(organisations.editOrganisationMachine, {
    route: api.editNamedOrganisation,
    bodyFor: ({ name, domain }) => ({ name, domain }),
    changes: ['organisations'],
    problemsOf: ({ name }) => problem(name === ' ', 'name'),
  }),
  formModel<organisations.Named>(organisations.lookUpMachine, {
    route: api.getOrganisation,
    changes: [],
    problemsOf: ({ org_key }) => problem(org_key === '', 'org_key'),
  }),
  formModel<organisations.DelegationValues>(organisations.delegationMachine, {
    route: api.assignProvider,
    bodyFor: ({ provider_org }) => ({ provider_org }),
    changes: ['organisations'],
    problemsOf: ({ provider_org }) => problem(provider_org === '', 'provider_org'),
  }),
];

const configurationModels = [
  ofOrganisation(configuration.flagsMachine, settings.getOrganisationFlags, SETTINGS),
  ofOrganisation(configuration.publishedKitsMachine, settings.getPublishedKits, SETTINGS),
  ofOrganisation(configuration.canariesMachine, settings.listCanaryFiles, SETTINGS),
  ofOrganisation(configuration.internalSettingsMachine, settings.getInternalSettings, SETTINGS),
  ofOrganisation(configuration.retentionMachine, settings.getRetention, SETTINGS),
  resourceModel(configuration.allKitsMachine, {
    route: settings.listAllKits,
    reloadsOn: 'everything',
  }),
  resourceModel(configuration.retentionClassesMachine, {
    route: settings.listRetentionClasses,
    reloadsOn: 'everything',
  }),
  formModel<configuration.FlagValues>(configuration.flagFormMachine, {
    route: settings.setOrganisationFlags,
    bodyFor: ({ changes }) => ({ uifeatureData: changes }),
    changes: [SETTINGS],
    problemsOf: ({ changes }) => problem(changes.length === 0, 'changes', 'unchanged'),
  }),
  formModel<configuration.KitValues>(configuration.kitFormMachine, {
    route: settings.publishKits,
    bodyFor: ({ kitIds }) => ({ kitIds }),
    changes: [SETTINGS],
    problemsOf: ({ kitIds }) => problem(kitIds.MAC?.length === 0, 'kitIds'),
  }),
  formModel<configuration.CanaryValues>(configuration.canaryFormMachine, {
    route: settings.uploadCanaryFile,
    bodyFor: ({ file = '' }) => fileForm(file),
    changes: [SETTINGS],
    problemsOf: ({ file }) => problem(!file, 'file'),
  }),
  formModel<configuration.SettingValues>(configuration.settingsFormMachine, {
    route: settings.saveInternalSettings,
    bodyFor: ({ changes }) => ({ version: 3, live_response: true, ...changes }),
    changes: [SETTINGS],
    problemsOf: ({ changes }) => problem(Object.keys(changes).length === 0, 'changes', 'unchanged'),
  }),
  formModel<configuration.RetentionValues>(configuration.retentionFormMachine, {
    route: settings.setRetention,
    bodyFor: ({ id }) => ({ id }),
    changes: [SETTINGS],
    problemsOf: ({ id }) => problem(id === 'standard', 'id', 'unchanged'),
  }),
];

const workModels = [
  ofOrganisation(work.engineMachine, getEngineDetails, SETTINGS),
  ofOrganisation(work.replaysMachine, listReplays, SETTINGS),
  formModel<{ size?: string }>(work.sampleFormMachine, {
    route: api.loadSampleData,
    bodyFor: ({ size }) => ({ size }),
    changes: ['organisations'],
    problemsOf: ({ size }) => problem(!size, 'size'),
  }),
  formModel<{ hours: string }>(work.replayFormMachine, {
    route: startReplay,
    bodyFor: ({ hours }) => ({ hours: Number(hours) }),
    changes: [SETTINGS],
    problemsOf: ({ hours }) => problem(hours === '721', 'hours', 'outOfRange'),
  }),
  defineModel(work.workWatchMachine, {
    delays: { interval: () => 1000 },
    invariants: {
      'it ends when the work does, and not on a failed check'({ event, after }) {
        equal(after.matches('ended'), event.label === 'ended');
      },
    },
    effects: { announceEnd: ({ did }) => deepEqual(did.changes, [SETTINGS]) },
    causes: { ask: request(listReplays, (status) => ({ results: [{ status }] })) },
  }),
];

export const models = [...organisationModels, ...configurationModels, ...workModels];
