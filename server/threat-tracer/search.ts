import type { Activity } from '../../api/threat-tracer/activity';
import type { GraphNode } from '../../api/threat-tracer/content';
import type { Graph } from '../../api/threat-tracer/graphs';
import { RecordSearch } from '../kit/search/record-search';

const paging = { firstRow: 0, defaultRows: 50 } as const;

export const graphSearch = new RecordSearch<Graph>({
  ...paging,
  defaultSort: { field: 'update_time', order: 'DESC' },
  catalogue: {
    fields: {
      id: { type: 'keyword', free: true },
      name: { type: 'text', free: true },
      description: { type: 'text', free: true },
      node_label: { type: 'text', many: true, free: true },
      entity_id: { type: 'keyword', many: true, free: true },
      node_count: { type: 'integer' },
      device_count: { type: 'integer' },
      alert_count: { type: 'integer' },
      highest_severity: { type: 'integer' },
      created_by: { type: 'text', free: true },
      create_time: { type: 'time' },
      updated_by: { type: 'text' },
      update_time: { type: 'time' },
    },
  },
  derived: {
    node_label: ({ nodes }) => Object.values(nodes).map(({ label }) => label),
    entity_id: ({ nodes }) => Object.values(nodes).map(({ entity_id }) => entity_id),
  },
});

export const nodeSearch = new RecordSearch<GraphNode & { id: string }>({
  ...paging,
  defaultSort: { field: 'label', order: 'ASC' },
  catalogue: {
    fields: {
      node_hash: { type: 'keyword', free: true },
      type: { type: 'keyword', free: true },
      entity_id: { type: 'keyword', free: true },
      label: { type: 'text', free: true },
      caption: { type: 'text', free: true },
      severity: { type: 'integer' },
    },
  },
});

export const activitySearch = new RecordSearch<Activity>({
  ...paging,
  timeField: 'create_time',
  defaultSort: { field: 'id', order: 'DESC' },
  catalogue: {
    fields: {
      id: { type: 'integer' },
      type: { type: 'keyword' },
      description: { type: 'text', free: true },
      actor: { type: 'text', free: true },
      create_time: { type: 'time' },
    },
  },
});
