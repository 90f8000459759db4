import type { ForwardedType, Forwarder } from '../../api/forwarder/configs';
import type { Failure } from '../../machines/kit/failure';
import { formatCount, formatNumber, localised } from '../kit/format';

const REFUSALS = new Map<string, (bucket: string) => string>([
  [
    'ACCESS_DENIED',
    (bucket) => `Parapet may not write to ${bucket}. Ask whoever runs the server for access.`,
  ],
  [
    'NO_SUCH_BUCKET',
    (bucket) => `There is no bucket or container ${bucket}. Create it first, or check its name.`,
  ],
]);

/** The forwarder's own words for a refusal, where it has them. */
export function reworded(failure: Failure | undefined, bucket: string): Failure | undefined {
  return (
    failure && { ...failure, message: REFUSALS.get(failure.code)?.(bucket) ?? failure.message }
  );
}

const lags = localised(({ locale }) => new Intl.RelativeTimeFormat(locale, { style: 'short' }));

export const forwarderMessages = {
  title: 'Event forwarder',
  list: 'Forwarders',
  hint: 'Each writes gzip JSON lines to object storage, at least once, as alerts or events arrive.',
  none: 'There is no forwarder yet.',
  types: { alert: 'Alerts', 'endpoint.event': 'Events' } satisfies Record<ForwardedType, string>,
  destinations: {
    aws_s3: 'S3-compatible storage',
    azure_blob_storage: 'Azure Blob',
  } satisfies Record<Forwarder['destination'], string>,
  actions: { INCLUDE: 'Include', EXCLUDE: 'Exclude' },
  labels: {
    name: 'Name',
    type: 'Data',
    destination: 'Destination',
    delivery: 'Delivery',
    enabled: 'Enabled',
    version: 'Schema version',
    s3_bucket_name: 'Bucket',
    azure_container_name: 'Container',
    prefix: 'Prefix',
    action: 'Action',
    query: 'Query',
    delivered: 'Lines delivered',
    last: 'Last delivery',
  },
  local: "A folder under buckets/ in the server's data folder",
  enable: (name: string) => `Enable ${name}`,
  states: { current: 'Up to date', sending: 'Sending', failing: 'Failing', paused: 'Paused' },
  waiting: (count: number, lagMs: number) =>
    `${formatNumber(count)} waiting, the oldest from ${lagMs < 120_000 ? lags().format(-Math.round(lagMs / 1000), 'second') : lags().format(-Math.round(lagMs / 60_000), 'minute')}`,
  delivered: (count: number) => `${formatCount(count, 'line')} delivered`,
  add: 'Add forwarder',
  view: 'View',
  edit: 'Edit',
  editTitle: 'Edit the forwarder',
  save: 'Save',
  saved: 'The forwarder was saved.',
  settings: 'Settings',
  defaultVersion: (version: string) => `Default (${version})`,
  noVersions: 'The versions could not be retrieved.',
  includeStored: 'Also send what is already stored',
  filters: {
    title: 'Filters',
    hint: 'An event is sent if it meets any include, or there is none, and no exclude.',
    none: 'It has no filter.',
    add: 'Add filter',
    remove: (position: number) => `Remove filter ${position}`,
    group: (position: number) => `Filter ${position}`,
    incomplete: 'Each filter needs a name and a query.',
    fields: 'The fields that a filter can test',
    example: 'As in type:endpoint.event.netconn AND remote_port:443',
    deleted: 'The filter was deleted.',
  },
  health: {
    button: 'Check',
    title: 'Health check',
    passed: (key: string) => `The destination works. The marker is at ${key}.`,
  },
  remove: 'Delete…',
  removeTitle: (name: string) => `Delete “${name}”?`,
  removeDetail: (pending: number) =>
    `What it has written stays. ${formatNumber(pending)} still waiting will not be sent.`,
  removeConfirm: 'Delete',
  removed: 'The forwarder was deleted.',
};
