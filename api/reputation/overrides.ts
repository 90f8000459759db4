// The approve list and the ban list.
import { z } from 'zod';
import { anyCase, boolean, optional } from '../kit/lenient';
import { defineRoute } from '../kit/route';
import { criteria, paging, searchAnswer } from '../kit/search';

export const OVERRIDE_LISTS = ['WHITE_LIST', 'BLACK_LIST'] as const;
export type OverrideList = (typeof OVERRIDE_LISTS)[number];

export const OVERRIDE_TYPES = ['SHA256', 'CERT', 'IT_TOOL'] as const;
export type OverrideType = (typeof OVERRIDE_TYPES)[number];

/** Any other sort field is read as the first. */
export const OVERRIDE_SORT_FIELDS = ['create_time', 'override_list', 'override_type'] as const;

export const MAX_OVERRIDE_TEXT = 1000;

export const hashSubject = z.object({
  override_type: z.literal('SHA256'),
  sha256_hash: z.string(),
  filename: z.string(),
});

export const certificateSubject = z.object({
  override_type: z.literal('CERT'),
  signed_by: z.string(),
  /** Empty for any. */
  certificate_authority: z.string(),
});

export const toolSubject = z.object({
  override_type: z.literal('IT_TOOL'),
  path: z.string(),
  include_child_processes: z.boolean(),
});

export type OverrideSubject = z.output<
  typeof hashSubject | typeof certificateSubject | typeof toolSubject
>;

/** The hash, the publisher or the path. */
export function subjectName(subject: OverrideSubject): string {
  if (subject.override_type === 'SHA256') return subject.sha256_hash;
  return subject.override_type === 'CERT' ? subject.signed_by : subject.path;
}

const entry = {
  /** 32 hexadecimal digits. */
  id: z.string(),
  override_list: z.enum(OVERRIDE_LISTS),
  description: z.string(),
  source: z.enum(['APP', 'UPLOAD', 'AUTO_BAN', 'RECOMMENDATION']),
  created_by: z.string(),
  create_time: z.string(),
};

export const override = z.discriminatedUnion('override_type', [
  hashSubject.extend(entry),
  certificateSubject.extend(entry),
  toolSubject.extend(entry),
]);

export type Override = z.output<typeof override>;

export const overrideText = z.string().trim().max(MAX_OVERRIDE_TEXT);

/** Each type needs its own first field: `sha256_hash`, `signed_by` or `path`. */
const overrideRequest = z.object({
  override_list: anyCase(OVERRIDE_LISTS),
  override_type: anyCase(OVERRIDE_TYPES),
  description: optional(overrideText),
  sha256_hash: optional(overrideText),
  filename: optional(overrideText),
  signed_by: optional(overrideText),
  certificate_authority: optional(overrideText),
  path: optional(overrideText),
  include_child_processes: optional(boolean),
});

export type OverrideRequest = z.output<typeof overrideRequest>;

export const reputationAccess = { scope: 'org', permission: 'org.reputations:READ' } as const;

export const createOverride = defineRoute({
  method: 'POST',
  path: '/appservices/v6/orgs/{org}/reputations/overrides',
  summary: 'Approve or ban a hash, a certificate or a tool. It replaces any entry for the same',
  access: { scope: 'org', permission: 'org.reputations:CREATE' },
  change: 'Added a reputation override',
  body: overrideRequest,
  response: override,
});

export const getOverride = defineRoute({
  method: 'GET',
  path: '/appservices/v6/orgs/{org}/reputations/overrides/{override_id}',
  summary: 'Read an entry of the approve list or the ban list',
  access: reputationAccess,
  response: override,
});

export const searchOverrides = defineRoute({
  method: 'POST',
  path: '/appservices/v6/orgs/{org}/reputations/overrides/_search',
  summary: 'Search the approve list and the ban list. The query is plain text',
  access: reputationAccess,
  body: z.object({
    ...paging,
    query: optional(z.string().max(5000)),
    criteria: optional(criteria),
    sort_field: optional(z.string()),
    sort_order: optional(anyCase(['ASC', 'DESC'])),
  }),
  response: searchAnswer(override),
});

export const deleteOverride = defineRoute({
  method: 'DELETE',
  path: '/appservices/v6/orgs/{org}/reputations/overrides/{override_id}',
  summary: 'Remove an entry from its list',
  access: { scope: 'org', permission: 'org.reputations:DELETE' },
  change: 'Removed a reputation override',
});

export const deleteOverrides = defineRoute({
  method: 'POST',
  path: '/appservices/v6/orgs/{org}/reputations/overrides/_delete',
  summary: 'Remove several entries, and name the ids that were not found',
  access: deleteOverride.access,
  change: 'Removed reputation overrides',
  body: z.array(z.string()).max(10_000),
  response: z.object({
    results: z.array(z.string()),
    errors: z.array(z.object({ id: z.string(), error_code: z.string() })),
  }),
});
