import type { AlertHistogram, HistogramRequest } from '../../api/alerts/alerts';
import type { AlertGroup } from '../../api/alerts/groups';
import type { Facet, FacetTerms } from '../../api/kit/search';
import { alertCatalogue } from '../../api/query/record-fields';
import { addTo, groupBy } from '../kit/lists';
import { RecordSearch, toFacet } from '../kit/search/record-search';
import { facetPlanOf } from '../kit/search/request';
import type { StoredAlert } from './alerts';
import { alertHistogram, alertSearch } from './search';

interface Group extends Omit<AlertGroup, 'most_recent_alert'> {
  id: string;
  latest: StoredAlert;
}

/** Sorts and pages groups. The filters have been applied to their alerts. */
export const groupSearch = new RecordSearch<Group>({
  catalogue: {
    fields: {
      first_alert_timestamp: { type: 'time' },
      last_alert_timestamp: { type: 'time' },
      count: { type: 'integer' },
      device_count: { type: 'integer' },
      workload_count: { type: 'integer' },
      highest_severity: { type: 'integer' },
    },
    aliases: { severity: ['highest_severity'], backend_timestamp: ['last_alert_timestamp'] },
  },
  timeField: 'last_alert_timestamp',
  defaultSort: { field: 'first_alert_timestamp', order: 'DESC' },
  firstRow: 1,
  defaultRows: 100,
});

function byThreat(matches: readonly StoredAlert[]): Map<string, StoredAlert[]> {
  return groupBy(matches, ({ threat_id }) => threat_id.toLowerCase());
}

export function groupAlerts(matches: readonly StoredAlert[]): Group[] {
  return Array.from(byThreat(matches), ([id, members]) => {
    const earliest = members.reduce((a, b) => (b.backend_timestamp < a.backend_timestamp ? b : a));
    const latest = members.reduce((a, b) => (b.backend_timestamp > a.backend_timestamp ? b : a));
    const countDistinct = (read: (alert: StoredAlert) => unknown): number =>
      new Set(members.map(read).filter((value) => value !== undefined)).size;
    return {
      id,
      latest,
      count: members.length,
      device_count: countDistinct(({ device_id }) => device_id),
      workload_count: countDistinct(({ k8s_workload_name }) => k8s_workload_name),
      highest_severity: members.reduce((highest, { severity }) => Math.max(highest, severity), 0),
      first_alert_timestamp: earliest.backend_timestamp,
      last_alert_timestamp: latest.backend_timestamp,
      policy_applied: members.some(({ policy_applied }) => policy_applied === 'APPLIED')
        ? 'APPLIED'
        : 'NOT_APPLIED',
      tags: latest.tags ?? [],
      threat_notes_present: latest.threat_notes_present,
      workflow_states: tally(members.map(({ workflow }) => workflow.status)),
      determination_values: tally(members.map(({ determination }) => determination.value)),
      ml_classification_final_verdicts: tally(
        members.flatMap((alert) => alert.ml_classification_final_verdict ?? []),
      ),
    };
  });
}

function tally(values: string[]): Record<string, number> {
  return Object.fromEntries(
    Array.from(groupBy(values, String), ([value, same]) => [value, same.length]),
  );
}

/** A threat counts once for each value that any of its alerts has. */
export function groupFacets(matches: readonly StoredAlert[], terms: FacetTerms): Facet[] {
  const { facets, limit } = facetPlanOf(alertCatalogue, terms);
  const groups = [...byThreat(matches)];
  return facets.map(({ name, field }) => {
    const holders = new Map<string, string[]>();
    for (const [id, members] of groups) {
      const values = members.flatMap((alert) => alertSearch.read(alert, field.name).map(String));
      for (const value of new Set(values)) addTo(holders, value, id);
    }
    const counts = Array.from(holders, ([value, ids]) => ({ value, total: ids.length }));
    counts.sort((a, b) => b.total - a.total || a.value.localeCompare(b.value));
    return toFacet(name, counts.slice(0, limit));
  });
}

export function groupHistogram(
  stored: readonly StoredAlert[],
  request: HistogramRequest,
  now: number,
): AlertHistogram {
  const countThreats = (inBucket: StoredAlert[]): number => byThreat(inBucket).size;
  return alertHistogram(stored, request, now, countThreats);
}
