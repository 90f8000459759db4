import type { Signature } from '../../api/binaries/binaries';
import { isSha256 } from '../../api/binaries/hash';
import type { ResponseOf } from '../../api/kit/route';
import { MAX_REACHABLE_ROWS } from '../../api/kit/search';
import { isPathList } from '../../api/policies/rules';
import {
  approveCertificates,
  downloadOverrides,
  uploadOverrides,
} from '../../api/reputation/list-files';
import {
  createOverride,
  deleteOverrides,
  MAX_OVERRIDE_TEXT,
  OVERRIDE_SORT_FIELDS,
  searchOverrides,
  type Override,
  type OverrideRequest,
} from '../../api/reputation/overrides';
import type { Change } from '../kit/confirm.machine';
import { checkText, createForm, type Problem, type Problems } from '../kit/form.machine';
import { untimedDefinition, type SearchDefinition } from '../kit/search-definition';
import type { SearchPage } from '../kit/search-page';
import { createSearch } from '../kit/search.machine';
import { isSelected, type Selection } from '../kit/selection';
import type { UploadTarget } from '../kit/upload.machine';
import { REPUTATION_PATH } from './links';

export const overridesPage: SearchPage = {
  path: REPUTATION_PATH,
  pageSizeKey: 'reputationMaxRows',
  defaults: untimedDefinition('create_time', 'DESC'),
  sortFields: OVERRIDE_SORT_FIELDS,
};

/** The route takes one value for each filter, so a filter with several is left out. */
function toFilters({ query, criteria }: SearchDefinition): {
  query: string;
  criteria: Record<string, string>;
} {
  const single = Object.entries(criteria).flatMap(([field, [value, ...others]]) =>
    value !== undefined && others.length === 0 ? [[field, value] as const] : [],
  );
  return { query, criteria: Object.fromEntries(single) };
}

export const overrideSearchMachine = createSearch<ResponseOf<typeof searchOverrides>>({
  id: 'reputation-search',
  description: 'The approve list and the ban list.',
  page: overridesPage,
  topic: 'reputation',
  loadRows({ api }, definition, signal) {
    const { sort, fromRow, maxRows: rows } = definition;
    const order = { sort_field: sort.field, sort_order: sort.order };
    return api.call(searchOverrides, {
      body: { ...toFilters(definition), ...order, start: fromRow - 1, rows },
      signal,
    });
  },
});

export type OverrideValues = Required<OverrideRequest>;

export const NEW_OVERRIDE: OverrideValues = {
  override_list: 'BLACK_LIST',
  override_type: 'SHA256',
  description: '',
  sha256_hash: '',
  filename: '',
  signed_by: '',
  certificate_authority: '',
  path: '',
  include_child_processes: false,
};

export function checkHash(text: string): Problem | undefined {
  if (isSha256(text.trim())) return undefined;
  return { kind: text.trim() === '' ? 'required' : 'malformed' };
}

function checkSubject({
  override_type,
  sha256_hash,
  signed_by,
  path,
}: OverrideValues): Problems<OverrideValues> {
  if (override_type === 'SHA256') return { sha256_hash: checkHash(sha256_hash) };
  if (override_type === 'CERT') return { signed_by: checkText(signed_by, MAX_OVERRIDE_TEXT, true) };
  return isPathList(path) ? {} : { path: { kind: path.trim() === '' ? 'required' : 'malformed' } };
}

export const overrideFormMachine = createForm<OverrideValues, Override>({
  id: 'reputation-add',
  description: 'Approves or bans a hash, a certificate or a tool.',
  validate: (values) => ({
    ...checkSubject(values),
    description: checkText(values.description, MAX_OVERRIDE_TEXT),
  }),
  submit: ({ api }, body) => api.call(createOverride, { body }),
  topics: () => ['reputation'],
});

/** "All" means those that matched when the list was read, so one that auto-ban has added since stays. */
export function overrideRemoval(
  definition: SearchDefinition,
  selection: Selection,
  total: number,
): Change {
  return {
    async perform(api) {
      if (selection.mode === 'only') return api.call(deleteOverrides, { body: selection.ids });
      const oldestFirst = { sort_order: 'ASC', rows: Math.min(total, MAX_REACHABLE_ROWS) };
      const { results } = await api.call(searchOverrides, {
        body: { ...toFilters(definition), ...oldestFirst },
      });
      const body = results.map(({ id }) => id).filter((id) => isSelected(selection, id));
      return api.call(deleteOverrides, { body });
    },
    topics: ['reputation'],
  };
}

export const listUpload: UploadTarget = {
  send: async (api, body) => (await api.call(uploadOverrides, { body })).numAdded,
  topics: ['reputation'],
};

export const listDownload: Change = {
  perform: async (api, saveFile) => saveFile(await api.call(downloadOverrides, {})),
  topics: [],
};

/** Approves whatever the signers of these signatures have signed. */
export function signerApproval(signatures: readonly Signature[]): Change {
  const certificates = signatures.map(({ publisher_name, issuer_name }) => ({
    signedBy: publisher_name,
    certificateAuthority: issuer_name,
  }));
  return {
    perform: (api) => api.call(approveCertificates, { body: { certificates } }),
    topics: ['reputation'],
  };
}
