// A new hunt as its form holds it.
import type { HuntScope } from '../../api/mdr/hunt-previews';
import { DEFAULT_HUNT_SEVERITY } from '../../api/mdr/hunts';
import type { Problems } from '../kit/form.machine';

export const HUNT_WINDOWS = ['-1d', '-3d', '-1w', '-2w', '-1M', 'all'] as const;

export interface ScopeValues {
  source: 'report' | 'ioc';
  feedId: string;
  reportId: string;
  ioc: string;
  allOrgs: boolean;
  orgs: string[];
  searchWindow: (typeof HUNT_WINDOWS)[number];
}

export interface HuntValues extends ScopeValues {
  name: string;
  description: string;
  /** A report brings its own. */
  severity: number;
  appliesRules: boolean;
  internalNote: string;
}

const NEW_SCOPE: ScopeValues = {
  source: 'report',
  feedId: '',
  reportId: '',
  ioc: '',
  allOrgs: true,
  orgs: [],
  searchWindow: '-2w',
};

export const NEW_HUNT: HuntValues = {
  ...NEW_SCOPE,
  name: '',
  description: '',
  severity: DEFAULT_HUNT_SEVERITY,
  appliesRules: true,
  internalNote: '',
};

/** Whether an edit changes what a preview counts. */
export function changesScope(edit: Partial<HuntValues>): boolean {
  return Object.keys(edit).some((field) => field in NEW_SCOPE);
}

export function checkScope({
  source,
  reportId,
  ioc,
  allOrgs,
  orgs,
}: ScopeValues): Problems<ScopeValues> {
  const required = { kind: 'required' } as const;
  return {
    reportId: source === 'report' && reportId === '' ? required : undefined,
    ioc: source === 'ioc' && ioc.trim() === '' ? required : undefined,
    orgs: !allOrgs && orgs.length === 0 ? required : undefined,
  };
}

export function isScopeComplete(values: ScopeValues): boolean {
  return !Object.values(checkScope(values)).some(Boolean);
}

export function scopeOf({
  source,
  feedId,
  reportId,
  ioc,
  allOrgs,
  orgs,
  searchWindow,
}: ScopeValues): HuntScope {
  return {
    ...(source === 'ioc' ? { ioc } : { feed_id: feedId, report_id: reportId }),
    all_orgs: allOrgs,
    orgs: allOrgs ? [] : orgs,
    time_range: { range: searchWindow },
  };
}
