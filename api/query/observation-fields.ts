import type { Catalogue, RowOf } from './fields';
import {
  activityFields,
  deviceFields,
  originFields,
  processFields,
  tagFields,
} from './telemetry-fields';

/** An observation repeats its process, and the event that it is about if there is one. */
export const observationCatalogue = {
  fields: {
    ...originFields,
    ...deviceFields,
    ...processFields,
    ...activityFields,
    alert_id: tagFields.alert_id,
    observation_id: { type: 'keyword' },
    observation_type: { type: 'keyword', free: true },
    observation_description: { type: 'text', free: true },
    event_id: { type: 'keyword' },
    rule_id: { type: 'keyword' },
    attack_tactic: { type: 'keyword' },
    attack_technique: { type: 'keyword', free: true },
  },
  aliases: {
    hash: ['process_hash', 'parent_hash'],
    netconn_ipv4: ['netconn_remote_ipv4'],
    netconn_ipv6: ['netconn_remote_ipv6'],
    netconn_port: ['netconn_remote_port'],
  },
} as const satisfies Catalogue;

export type ObservationRow = RowOf<typeof observationCatalogue.fields> & {
  observation_id: string;
  device_timestamp: string;
};
