import type { RequestStatus, SensorAction } from '../../api/sensors/inbox';
import type { UpdateJob } from '../../api/sensors/update-jobs';
import { describeActor } from '../kit/describe-actor';
import type { FieldWords } from '../kit/field-words';
import { enumToWords, formatCount, formatNumber } from '../kit/format';

const actions = {
  QUARANTINE: 'Quarantine',
  UNQUARANTINE: 'Release from quarantine',
  ENABLE_BYPASS: 'Enable bypass',
  DISABLE_BYPASS: 'Disable bypass',
  START_SCAN: 'Start scan',
  STOP_SCAN: 'Stop scan',
  UPDATE_POLICY: 'Change policy',
  UPDATE_SENSOR: 'Update sensor',
  UNINSTALL_SENSOR: 'Uninstall sensor',
  DELETE_DEVICE: 'Delete device',
  DELETE_FILE: 'Delete file',
  UPLOAD_FILE: 'Upload file',
  KILL_PROCESS: 'Kill process',
  COLLECT_LOGS: 'Collect logs',
  START_MONITORING: 'Start monitoring',
  STOP_MONITORING: 'Stop monitoring',
  RESET_SENSOR: 'Reset sensor',
} satisfies Record<SensorAction, string>;

const statuses = {
  TRIGGERED: 'Requested',
  SENT: 'Sent to sensor',
  SUCCESS: 'Done',
  ERROR: 'Failed',
  CANCELLED: 'Cancelled',
} satisfies Record<RequestStatus, string>;

export const sensorMessages = {
  requested: 'Requested. The inbox shows how it goes.',

  traffic: {
    underWay: (count: number) => `${formatCount(count, 'request')} under way`,
    overdue: 'Sensors are slow to answer. Check again',
  },

  inbox: {
    title: 'Inbox',
    tabs: { label: 'Lists of the inbox', requests: 'Requests', uploads: 'Uploaded files' },
    query: {
      label: 'Search the inbox',
      placeholder: 'A device, a person, a hash or words of an outcome',
    },
    total: (count: number) => formatCount(count, 'request'),
    empty: {
      title: 'Nothing has been asked of a sensor',
      detail: 'Actions on devices, files and processes pass through here.',
    },
    panel: 'Request',
    action: 'Action',
    status: 'Status',
    device: 'Device',
    subject: 'Subject',
    outcome: 'Outcome',
    requested: 'Requested',
    requestedBy: 'Requested by',
    updated: 'Updated',
    update: 'Part of',
    updateLink: 'A sensor update',
    waiting: 'Waiting for the device to check in.',
    actions,
    statuses,
  },

  uploads: {
    query: { label: 'Search uploaded files', placeholder: 'A file name, a hash or a device' },
    total: (count: number) => formatCount(count, 'file'),
    empty: {
      title: 'No sensor has uploaded a file',
      detail: 'Ask for one from a process, an alert or a binary.',
    },
    hint: 'Simulated files have no content, so an upload is a record of the file.',
    file: 'File',
    hash: 'SHA-256',
    size: 'Bytes',
    publisher: 'Signed by',
    uploaded: 'Uploaded',
  },

  files: {
    delete: {
      button: 'Delete file',
      title: (file: string, whom: string) => `Delete ${file} from ${whom}`,
      effect: 'Every copy is deleted, and whatever runs from it is ended. This cannot be undone.',
    },
    upload: {
      button: 'Request upload',
      title: (file: string, whom: string) => `Upload ${file} from ${whom}`,
      effect:
        'It will be listed in the inbox, under Uploaded files. The device’s policy must allow uploads.',
    },
    reputation: (reputation: string, publisher: string | null) =>
      `Reputation: ${enumToWords(reputation)}. ${publisher ? `Signed by ${publisher}.` : 'Not signed.'}`,
    seen: (first: string, last: string) =>
      `On this device it was first seen on ${first}, and last on ${last}.`,
    nowhere: 'No device that can be asked holds this file.',
  },

  kill: {
    button: 'Kill process',
    terse: 'Kill',
    title: (name: string) => `Kill ${name}`,
    effect: (pid: number | undefined) =>
      `The sensor ends the process${pid === undefined ? '' : ` with pid ${pid}`} if it is still running. Its file stays.`,
  },

  diagnostics: {
    title: 'Diagnostics',
    hint: 'The five latest logs are kept.',
    file: 'Log',
    received: 'Received',
    noLogs: 'The sensor has sent no logs.',
    logs: {
      button: 'Request logs',
      effect: (name: string) => `The sensor on ${name} sends its log.`,
      success: 'Sensor logs requested.',
    },
    startMonitoring: {
      button: 'Start performance monitoring',
      effect: (name: string) => `The sensor on ${name} adds its use of resources to its logs.`,
    },
    stopMonitoring: {
      button: 'Stop performance monitoring',
      effect: (name: string) =>
        `The sensor on ${name} stops adding its use of resources to its logs.`,
    },
    reset: {
      button: 'Reset sensor',
      effect: (name: string) =>
        `The sensor on ${name} restarts, which ends its scan and its monitoring.`,
    },
    appliance: {
      button: 'Export appliance logs',
      effect: (name: string) =>
        `The logs of ${name}, which manages this machine, are saved as a file.`,
      success: 'Appliance logs exported.',
    },
  },

  updates: {
    title: 'Sensor update',
    query: { label: 'Search sensor updates', placeholder: 'A name, or who started it' },
    sensorQuery: { label: 'Search sensors', placeholder: 'A device, or status:ERROR' },
    total: (count: number) => formatCount(count, 'update'),
    sensors: (count: number) => formatCount(count, 'sensor'),
    empty: {
      title: 'No sensor has been updated here',
      detail: 'Tick some devices and choose Update sensor.',
    },
    name: 'Name',
    version: 'Version',
    progress: 'Progress',
    failed: 'Failed',
    waiting: 'Waiting',
    startedBy: 'Started by',
    started: 'Started',
    done: ({ num_completed, num_total }: UpdateJob) =>
      `${formatNumber(num_completed)} of ${formatNumber(num_total)}`,
    summary: ({ num_completed, num_failed, num_waiting }: UpdateJob) =>
      `${formatNumber(num_completed)} done, ${formatNumber(num_failed)} failed, ${formatNumber(num_waiting)} waiting`,
    rename: {
      button: 'Rename',
      title: 'Rename the update',
      success: 'The update was renamed.',
      failed: (name: string) => `${name} could not be renamed.`,
    },
    cancel: {
      button: 'Cancel update',
      title: (name: string) => `Cancel ${name}`,
      effect: (count: number) =>
        `${formatCount(count, 'device')} still waiting will not be updated. Those already updated stay so.`,
      success: 'The update was cancelled.',
    },
  },

  invite: {
    button: 'Invite an owner',
    confirm: 'Invite',
    effect:
      'The owner gets a pending device with an activation code. No mail is sent: a simulated owner installs the sensor after a minute.',
    email: 'Email',
    badEmail: 'Enter an email address.',
    firstName: 'First name',
    lastName: 'Last name',
    os: 'Operating system',
    systems: { WINDOWS: 'Windows', MAC: 'macOS' },
    success: (email: string) => `${email} was invited.`,
  },
};

export const inboxFieldWords: FieldWords = {
  status: {
    label: sensorMessages.inbox.status,
    value: (status) => new Map(Object.entries(statuses)).get(status) ?? status,
    order: Object.keys(statuses),
  },
  action: {
    label: sensorMessages.inbox.action,
    value: (action) => new Map(Object.entries(actions)).get(action) ?? action,
  },
  requested_by: { label: sensorMessages.inbox.requestedBy, value: describeActor },
  device_name: { label: sensorMessages.inbox.device },
};
