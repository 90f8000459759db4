import type { ResponseOf } from '../../api/kit/route';
import {
  addOrganisation,
  assignProvider,
  changeContract,
  editNamedOrganisation,
  facetOrganisations,
  getOrganisation,
  getOrganisationIdentity,
  listOrganisations,
  MAX_DOMAIN_LENGTH,
  MAX_ORG_NAME_LENGTH,
  removeProvider,
  searchOrganisations,
  type ContractChange,
  type OrganisationIdentity,
  type OrganisationView,
} from '../../api/support/organisations';
import type { Change } from '../kit/confirm.machine';
import { countFacets } from '../kit/facet-requests';
import { checkText, createForm, type Problems } from '../kit/form.machine';
import { createResource } from '../kit/resource.machine';
import { toFilters, toSearchBody } from '../kit/search-definition';
import { createSearch } from '../kit/search.machine';
import { customersPage } from './pages';

const FACET_ROWS = 50;

export interface Named {
  org_key: string;
}

export interface EditValues extends Named {
  name: string;
  domain: string;
}

export interface NewValues extends Omit<EditValues, 'org_key'> {
  kind: 'CUSTOMER' | 'PROVIDER';
  mode: OrganisationView['mode'];
  email: string;
  first_name: string;
  last_name: string;
}

export interface DelegationValues extends Named {
  provider_org: string;
}

export const organisationSearchMachine = createSearch<ResponseOf<typeof searchOrganisations>>({
  id: 'organisation-search',
  description: 'The customers or the providers that the user looks after.',
  page: customersPage,
  topic: 'organisations',
  loadRows: ({ api }, definition, signal) =>
    api.call(searchOrganisations, { body: toSearchBody(definition), signal }),
  loadFacets: ({ api }, whole, signal, { facets = [] }) =>
    countFacets(whole, facets, async (definition, fields) => {
      const body = { ...toFilters(definition), terms: { fields, rows: FACET_ROWS } };
      return (await api.call(facetOrganisations, { body, signal })).results;
    }),
});

export const organisationMachine = createResource<Named, OrganisationView>({
  id: 'organisation',
  description: 'One organisation, as support sees it.',
  load: ({ api }, params, signal) => api.call(getOrganisation, { params, signal }),
  topic: 'organisations',
});

export const identityMachine = createResource<Named, OrganisationIdentity>({
  id: 'organisation-identity',
  description: 'Who can sign in to an organisation.',
  load: ({ api }, params, signal) => api.call(getOrganisationIdentity, { params, signal }),
});

export const organisationListMachine = createResource<
  OrganisationView['kind'],
  { results: OrganisationView[] }
>({
  id: 'organisation-list',
  description: 'The providers or the customers to choose from.',
  load: ({ api }, kind, signal) => api.call(listOrganisations, { query: { kind }, signal }),
});

function checkNames({ name, domain }: Omit<EditValues, 'org_key'>): Problems<EditValues> {
  return {
    name: checkText(name, MAX_ORG_NAME_LENGTH, true),
    domain: checkText(domain, MAX_DOMAIN_LENGTH, true),
  };
}

export const newOrganisationMachine = createForm<NewValues, ResponseOf<typeof addOrganisation>>({
  id: 'organisation-add',
  description: 'A new organisation, with its first administrator.',
  validate: (values) => ({
    ...checkNames(values),
    email: checkText(values.email, MAX_DOMAIN_LENGTH, true),
    first_name: checkText(values.first_name, MAX_ORG_NAME_LENGTH, true),
    last_name: checkText(values.last_name, MAX_ORG_NAME_LENGTH, true),
  }),
  submit: ({ api }, body) => api.call(addOrganisation, { body }),
  topics: () => ['organisations'],
});

export const editOrganisationMachine = createForm<EditValues, OrganisationView>({
  id: 'organisation-edit',
  description: "An organisation's name and domain.",
  validate: checkNames,
  submit: ({ api }, body) => api.call(editNamedOrganisation, { body }),
  topics: () => ['organisations'],
});

export const lookUpMachine = createForm<Named, OrganisationView>({
  id: 'organisation-look-up',
  description: 'Finds the organisation with a number or a key, in order to enter it.',
  validate: ({ org_key }) => ({ org_key: checkText(org_key, MAX_ORG_NAME_LENGTH, true) }),
  submit: ({ api }, { org_key }) =>
    api.call(getOrganisation, { params: { org_key: org_key.trim().toUpperCase() } }),
});

export const delegationMachine = createForm<DelegationValues, OrganisationView>({
  id: 'provider-assignment',
  description: 'Delegates a customer to a provider.',
  validate: ({ provider_org }) => ({
    provider_org: provider_org ? undefined : { kind: 'required' },
  }),
  submit: ({ api }, { org_key, ...body }) =>
    api.call(assignProvider, { params: { org_key }, body }),
  topics: () => ['organisations'],
});

export function providerRemoval(params: DelegationValues): Change {
  return { perform: (api) => api.call(removeProvider, { params }), topics: ['organisations'] };
}

export function contractChange(org_key: string, body: ContractChange): Change {
  return {
    perform: (api) => api.call(changeContract, { params: { org_key }, body }),
    topics: ['organisations', 'entitlements'],
  };
}
