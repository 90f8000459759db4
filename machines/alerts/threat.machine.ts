import { facetAlerts, searchAlerts } from '../../api/alerts/alerts';
import {
  addThreatTags,
  listAutocloseRules,
  listThreatTags,
  MAX_TAG_LENGTH,
  REMEDIATION_STATES,
  removeThreatTag,
  setAutoclose,
} from '../../api/alerts/threats';
import { MAX_NOTE_LENGTH, type ClosureReason } from '../../api/alerts/workflow';
import type { SearchFilters } from '../../api/kit/search';
import type { Change } from '../kit/confirm.machine';
import { checkText, createForm } from '../kit/form.machine';
import { createResource } from '../kit/resource.machine';

const THREAT_WINDOW = '-6M';
const THREAT_ALERT_ROWS = 50;
export const MAX_GROUP_DEVICES = 1000;

interface ThreatParams {
  threat_id: string;
}

export interface TagValues extends ThreatParams {
  /** As typed, with commas between tags. */
  tags: string;
}

export interface AutocloseValues extends ThreatParams {
  closureReason: ClosureReason;
  comment: string;
}

export const threatAlertsMachine = createResource({
  id: 'threat-alerts',
  description: "A threat's latest alerts in the last six months, whatever the list's filters.",
  topic: 'alerts',
  load: ({ api }, { threat_id }: ThreatParams, signal) => {
    const body = {
      criteria: { threat_id: [threat_id] },
      time_range: { range: THREAT_WINDOW },
      rows: THREAT_ALERT_ROWS,
    };
    return api.call(searchAlerts, { body, signal });
  },
});

export const groupDevicesMachine = createResource({
  id: 'group-devices',
  description:
    "The devices of a group's alerts, for acting on them together. Imported ones have no sensor.",
  load: ({ api }, filters: SearchFilters, signal) => {
    const exclusions = { ...filters.exclusions, data_origin: ['IMPORTED'] };
    const terms = { fields: ['device_id'], rows: MAX_GROUP_DEVICES };
    return api.call(facetAlerts, { body: { ...filters, exclusions, terms }, signal });
  },
});

export const threatTagsMachine = createResource({
  id: 'threat-tags',
  description: "A threat's tags, which all its alerts show.",
  topic: 'alerts',
  load: ({ api }, params: ThreatParams, signal) => api.call(listThreatTags, { params, signal }),
});

export function splitTags(typed: string): string[] {
  return typed
    .split(',')
    .map((tag) => tag.trim())
    .filter(Boolean);
}

export const tagFormMachine = createForm<TagValues, unknown>({
  id: 'threat-tag-form',
  description: 'Adds the tags that were typed, split on commas and trimmed.',
  validate({ tags }) {
    const [longest = ''] = splitTags(tags).toSorted((a, b) => b.length - a.length);
    return { tags: checkText(longest, MAX_TAG_LENGTH, true) };
  },
  topics: () => ['alerts'],
  submit({ api }, { threat_id, tags }) {
    return api.call(addThreatTags, {
      params: { threat_id },
      body: { tags: splitTags(tags) },
    });
  },
});

export function removingTag(threat_id: string, tag: string): Change {
  return {
    topics: ['alerts'],
    perform: (api) => api.call(removeThreatTag, { params: { threat_id, tag } }),
  };
}

export const autocloseRulesMachine = createResource({
  id: 'autoclose-rules',
  description: 'The rules that close later alerts: all of them, or that of one threat.',
  topic: 'alerts',
  load: ({ api }, query: Partial<ThreatParams>, signal) =>
    api.call(listAutocloseRules, { query, signal }),
});

export const autocloseFormMachine = createForm<AutocloseValues, unknown>({
  id: 'autoclose-form',
  description: "Adds a rule that closes a threat's later alerts as they arrive.",
  validate: ({ comment }) => ({ comment: checkText(comment, MAX_NOTE_LENGTH) }),
  topics: () => ['alerts'],
  submit({ api }, { threat_id, closureReason, comment }) {
    const body = {
      threat_id: [threat_id],
      state: 'DISMISSED',
      remediation_state: REMEDIATION_STATES[closureReason],
      comment,
    };
    return api.call(setAutoclose, { body });
  },
});

export function stoppingAutoclose(threatId: string): Change {
  const body = { threat_id: [threatId], state: 'OPEN' };
  return { topics: ['alerts'], perform: (api) => api.call(setAutoclose, { body }) };
}
