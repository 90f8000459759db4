import {
  MAX_IMPORT_BYTES,
  MAX_IMPORT_FILES,
  type RecordingImport,
} from '../../api/imports/imports';
import type { SourceRecordRow } from '../../api/imports/source-records';
import type { ImportSummary } from '../../api/jobs/payloads';
import { describeSize } from '../../api/kit/files';
import { formatCount, formatNumber, revealControls } from '../kit/format';

const HOSTS_NAMED = 10;

export const importMessages = {
  title: 'Imports',
  drop: 'Drop logs here',
  formats: `Sysmon and Windows events as JSON or XML, forwarder events and v7 alerts. Files, a folder, gzip or zip, up to ${describeSize(MAX_IMPORT_BYTES)}. Importing a file twice adds nothing.`,
  shift: 'Move the recording in time so that it ends now',
  tooLarge: (name: string) =>
    `${name} holds more than ${describeSize(MAX_IMPORT_BYTES)} or ${formatNumber(MAX_IMPORT_FILES)} files. Import it in parts.`,
  notImported: (name: string) => `${name} was not imported.`,
  lostTrack: (name: string) => `The import of ${name} could not be followed. It may still finish.`,
  uploading: (name: string) => `Uploading ${name}`,
  importing: (name: string) => `Importing ${name}`,
  progress: (percent: number) => `${percent}% done. It goes on if you leave this page.`,

  summary: {
    title: (name: string) => `Imported ${name}`,
    nothingNew: 'Every usable record was already stored, so nothing was added.',
    records: 'Records read',
    processes: 'New processes',
    events: 'New events',
    auth_events: 'Auth events',
    alerts: 'New alerts',
    duplicates: 'Duplicates',
    files: (count: number) => formatCount(count, 'file'),
    hosts: (names: string[]) =>
      `${formatCount(names.length, 'host')}: ${names.slice(0, HOSTS_NAMED).join(', ')}${names.length > HOSTS_NAMED ? '…' : ''}`,
    investigate: 'Investigate this recording',
    viewAlerts: 'View alerts',
    viewRecords: 'View its records',
    skipped: 'Records that became no row',
    skippedFiles: 'Files left out',
    reason: 'Reason',
    count: 'Records',
    first: 'First at',
    file: 'File',
    place: (line: number, file: string | undefined) =>
      `${file ? `${file}, line` : 'Line'} ${formatNumber(line)}`,
  },

  history: {
    title: 'All imports',
    none: 'Nothing has been imported yet.',
    name: 'Name',
    status: 'Status',
    when: 'Imported',
    by: 'By',
    records: 'Records',
    leftOut: 'Left out',
    actions: 'Actions',
    statuses: {
      IMPORTING: 'Importing',
      COMPLETED: 'Complete',
      FAILED: 'Failed',
      REMOVING: 'Being removed',
    } satisfies Record<RecordingImport['status'], string>,
  },

  details: {
    title: 'Import',
    summary: 'What came of it',
    back: 'All imports',
    byline: (user: string, time: string, isShifted: boolean) =>
      `Imported by ${user} on ${time}${isShifted ? ', and moved to end then' : ''}`,
    gone: 'This import does not exist, or has been removed',
    failed: (cause: string) => `This import failed, and nothing of it is stored. ${cause}`,
  },

  removal: {
    button: 'Remove…',
    title: (name: string) => `Remove ${name}?`,
    confirm: 'Remove import',
    removes: ({ processes, events, auth_events }: ImportSummary) =>
      `This removes its records, with ${formatCount(processes, 'process', 'processes')}, ${formatCount(events, 'event')} and ${formatCount(auth_events, 'auth event')}, and their alerts.`,
    understood: 'I understand that the triage and notes on those alerts are lost for good',
    others:
      'A process or host that another import also shows stays, with only what that import says of it.',
    removesEntry: 'This removes it from the list.',
    working: 'Removing the import…',
    done: (name: string) => `${name} was removed.`,
  },

  records: {
    title: 'Source records',
    subtitle: 'Every imported record, as its file had it',
    one: 'Source record',
    heading: ({ channel, event_id }: Partial<SourceRecordRow> = {}) =>
      channel ? revealControls(`${channel} event ${event_id ?? ''}`) : 'Record',
    query: { label: 'Search source records', placeholder: 'channel:Security AND text:*lsass*' },
    total: (count: number) => formatCount(count, 'record'),
    none: 'No records',
    noneDetail: 'Records appear here when logs are imported.',
    time: 'Recorded',
    host: 'Host',
    channel: 'Channel',
    eventId: 'Event id',
    import: 'Import',
    file: 'File',
    line: 'Line',
    text: 'Record',
    leftOut: 'Left out',
  },
};
