import { authEventCatalogue } from '../../api/query/auth-fields';
import { sourceCatalogue } from '../../api/query/source-fields';
import { observationCatalogue } from '../../api/query/observation-fields';
import { eventCatalogue, processCatalogue } from '../../api/query/telemetry-fields';
import type { TelemetryBatch } from '../kit/telemetry';
import type { TableLayout } from './columns';

/** The table behind each part of a batch. Their names are part of the stored format. */
export const TABLES: Record<keyof TelemetryBatch, TableLayout> = {
  processes: {
    name: 'processes',
    fields: processCatalogue.fields,
    idField: 'process_guid',
    timeField: 'device_timestamp',
  },
  events: {
    name: 'events',
    fields: eventCatalogue.fields,
    idField: 'event_guid',
    timeField: 'event_timestamp',
  },
  authEvents: {
    name: 'auth_events',
    fields: authEventCatalogue.fields,
    idField: 'event_id',
    timeField: 'device_timestamp',
  },
  observations: {
    name: 'observations',
    fields: observationCatalogue.fields,
    idField: 'observation_id',
    timeField: 'device_timestamp',
  },
  sources: { name: 'source_records', fields: sourceCatalogue.fields, idField: 'id' },
};
