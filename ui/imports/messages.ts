import { MAX_RECORDING_SIZE } from '../../api/imports/imports';
import { formatCount, formatNumber } from '../kit/format';

export const importMessages = {
  title: 'Import',
  drop: 'Drop a recording here',
  formats: `Sysmon and Windows Security records as JSON lines, plain or gzip, up to ${MAX_RECORDING_SIZE}. Importing a file twice adds nothing.`,
  choose: 'Choose a file',
  oneAtATime: 'Drop one file at a time.',
  shift: 'Move the recording in time so that it ends now',
  tooLarge: (name: string) =>
    `${name} is larger than ${MAX_RECORDING_SIZE}. Split it and import the parts.`,
  notImported: (name: string) => `${name} was not imported.`,
  lostTrack: (name: string) => `The import of ${name} could not be followed. It may still finish.`,
  uploading: (name: string) => `Uploading ${name}`,
  importing: (name: string) => `Importing ${name}`,
  progress: (read: number, total: number) =>
    `${formatNumber(read)} of ${formatCount(total, 'record')} read`,

  summary: {
    title: (name: string) => `Imported ${name}`,
    nothingNew: 'Every record in this file was already stored, so nothing was added.',
    records: 'Records read',
    processes: 'New processes',
    events: 'New events',
    alerts: 'Alerts raised',
    duplicates: 'Duplicates',
    hosts: (names: string[]) =>
      `${formatCount(names.length, 'host')}: ${names.slice(0, 10).join(', ')}`,
    investigate: 'Investigate this recording',
    viewAlerts: 'View alerts',
    skipped: 'Left out',
    reason: 'Reason',
    count: 'Records',
    firstLine: 'First on line',
  },
};
