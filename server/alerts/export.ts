import { alertCatalogue } from '../../api/query/record-fields';
import type { Columns } from '../kit/csv';
import { requireField } from '../kit/search/request';
import type { StoredAlert } from './alerts';
import { alertSearch } from './search';

const DEFAULT_FIELDS = [
  'id',
  'backend_timestamp',
  'first_event_timestamp',
  'type',
  'severity',
  'reason',
  'workflow_status',
  'workflow_closure_reason',
  'determination_value',
  'tags',
  'threat_id',
  'device_id',
  'device_name',
  'process_name',
  'process_cmdline',
  'process_username',
  'process_sha256',
  'parent_name',
  'netconn_remote_ip',
  'report_name',
  'attack_technique',
  'attack_technique_name',
  'sensor_action',
  'data_origin',
];

export function alertColumns(fields: string[] = []): Columns<StoredAlert> {
  const columns = (fields.length > 0 ? fields : DEFAULT_FIELDS).map((asked, index) => {
    const { name, many } = requireField(alertCatalogue, asked, `fields[${index}]`);
    const read: Columns<StoredAlert>[string] = (alert) => {
      const values = alertSearch.read(alert, name);
      return many ? values : values[0];
    };
    return [name, read] as const;
  });
  return Object.fromEntries(columns);
}
