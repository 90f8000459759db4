import type { Process } from '../../../api/investigate/processes';
import type { ResultType } from '../../../api/investigate/result-types';
import type { ResultGroup } from '../../../api/investigate/search-jobs';
import type { RowsByType } from '../../../machines/investigate/search-calls';
import type { Column, TableSpec } from '../../kit/columns';
import { labelOf } from '../../kit/field-words';
import { Muted } from '../../kit/layout';
import { Severity } from '../../kit/values';
import { telemetryWords } from '../field-words';
import { investigateMessages, RESULT_WORDS } from '../messages';
import { countColumn, fieldColumn, FieldValue, hidden, timeColumn } from './columns';
import { Pivot } from './pivot';

const { labels, groups, panel } = investigateMessages;

const primary = { isPrimary: true } as const;
const grows = { grows: true } as const;
const wideCount = { ...hidden, width: 130 };

const worstHit: Column<Process> = {
  id: 'watchlist_hit',
  label: labels.report,
  width: 300,
  grows: true,
  cell({ watchlist_hits: [worst, ...others] = [] }) {
    return (
      <Pivot field="watchlist_hit" value={worst?.id}>
        <Severity value={worst?.severity ?? 0} /> · {worst?.report_name ?? panel.deletedReport}{' '}
        {others.length > 0 && <Muted>+{others.length}</Muted>}
      </Pivot>
    );
  },
};

export const TABLES: { [Type in ResultType]: TableSpec<RowsByType[Type]> } = {
  processes: {
    id: 'investigate',
    label: RESULT_WORDS.processes.tab,
    idOf: ({ process_guid }) => process_guid,
    columns: [
      fieldColumn('process_name', 150, primary),
      fieldColumn('process_cmdline', 220, grows),
      fieldColumn('parent_name', 124),
      fieldColumn('device_name', 120),
      timeColumn('device_timestamp', labels.time),
      fieldColumn('process_username', 190, hidden),
      fieldColumn('process_pid', 110, hidden),
      fieldColumn('process_sha256', 190, hidden),
      countColumn('childproc_count', labels.children, wideCount),
      countColumn('netconn_count', labels.connections, wideCount),
      countColumn('filemod_count', labels.fileChanges, wideCount),
      countColumn('regmod_count', labels.registryChanges, wideCount),
    ],
  },
  observations: {
    id: 'investigate-observations',
    label: RESULT_WORDS.observations.tab,
    idOf: ({ observation_id }) => observation_id,
    columns: [
      fieldColumn('observation_description', 230, { ...primary, ...grows }),
      fieldColumn('observation_type', 140),
      fieldColumn('process_name', 130),
      fieldColumn('device_name', 120),
      timeColumn('device_timestamp', labels.time),
      fieldColumn('attack_technique', 120, hidden),
      fieldColumn('process_username', 190, hidden),
      fieldColumn('process_cmdline', 260, hidden),
    ],
  },
  auth_events: {
    id: 'investigate-auth-events',
    label: RESULT_WORDS.auth_events.tab,
    idOf: ({ event_id }) => event_id,
    columns: [
      fieldColumn('auth_event_action', 136, primary),
      fieldColumn('auth_username', 120, grows),
      fieldColumn('auth_logon_type', 128),
      fieldColumn('device_name', 116),
      fieldColumn('auth_remote_ipv4', 122),
      timeColumn('device_timestamp', labels.time),
      fieldColumn('windows_event_id', 130, hidden),
      fieldColumn('auth_domain_name', 140, hidden),
      fieldColumn('auth_remote_device', 140, hidden),
      fieldColumn('auth_package', 110, hidden),
    ],
  },
  binaries: {
    id: 'investigate-binaries',
    label: RESULT_WORDS.binaries.tab,
    idOf: ({ process_sha256 }) => process_sha256,
    columns: [
      fieldColumn('process_name', 160, { ...primary, label: labels.file }),
      fieldColumn('process_sha256', 120, grows),
      fieldColumn('process_publisher', 160),
      countColumn('device_count', labels.devices),
      countColumn('process_count', labels.runs),
      timeColumn('device_timestamp', labels.lastSeen),
      timeColumn('first_seen_timestamp', labels.firstSeen, hidden),
      fieldColumn('process_publisher_state', 120, hidden),
      fieldColumn('process_effective_reputation', 130, hidden),
      fieldColumn('process_company_name', 180, hidden),
    ],
  },
  watchlist_hits: {
    id: 'investigate-watchlist-hits',
    label: RESULT_WORDS.watchlist_hits.tab,
    idOf: ({ process_guid }) => process_guid,
    columns: [
      fieldColumn('process_name', 160, primary),
      worstHit,
      fieldColumn('device_name', 120),
      timeColumn('device_timestamp', labels.time),
      fieldColumn('process_cmdline', 260, hidden),
      fieldColumn('process_username', 190, hidden),
    ],
  },
};

export function groupTable(fields: string[]): TableSpec<ResultGroup> {
  const keys = fields.map((field, index): Column<ResultGroup> => ({
    id: field,
    label: labelOf(telemetryWords, field),
    width: 140,
    grows: true,
    ...(index === 0 && primary),
    cell({ group_values, group_names }) {
      const value = group_values[index] ?? undefined;
      const shown =
        value === undefined ? (
          <Muted>{groups.none}</Muted>
        ) : (
          <FieldValue field={field} value={group_names[index] ?? value} />
        );
      return index === 0 ? (
        shown
      ) : (
        <Pivot field={field} value={value}>
          {shown}
        </Pivot>
      );
    },
  }));
  return {
    id: 'investigate-groups',
    label: groups.table,
    idOf: ({ group_values }) => JSON.stringify(group_values),
    columns: [
      ...keys,
      countColumn('total_events', groups.count),
      countColumn('device_count', labels.devices),
      timeColumn('group_start_timestamp', labels.firstSeen, hidden),
      timeColumn('group_end_timestamp', labels.lastSeen),
    ],
  };
}
