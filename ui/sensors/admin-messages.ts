import type { IntervalValues } from '../../machines/sensors/settings.machine';
import { formatCount } from '../kit/format';

export const settingsMessages = {
  title: 'Sensors',

  kits: {
    title: 'Published kits',
    hint: 'Sensors are simulated, so a kit is a text file that installs nothing.',
    platform: 'Platform',
    version: 'Version',
    published: 'Published',
    file: 'File',
    scripts: 'Download install scripts',
    none: 'No kit is published.',
  },

  codes: {
    title: 'Company codes',
    code: 'Code',
    value: 'Value',
    action: 'Action',
    names: { registration: 'Registration', deregistration: 'Deregistration' },
    hint: 'The install scripts need the first to install a sensor, and the second to uninstall one.',
    replace: 'Replace',
    replaceTitle: (name: string) => `Replace the ${name.toLowerCase()} code`,
    effect: 'The old code stops working at once. Registered sensors are not affected.',
    replaced: 'The code was replaced.',
  },

  automation: {
    title: 'Automatic housekeeping',
    hint: 'These are checked every minute.',
    names: {
      delete: 'Delete deregistered devices',
      vdi: 'Deregister silent virtual desktops',
      workload: 'Deregister silent workloads',
    } satisfies Record<IntervalValues['setting'], string>,
    install: 'Install sensors on eligible workloads',
    installEffect: (isOn: boolean) =>
      isOn
        ? 'Every eligible workload without a sensor gets the newest one, now and as more are discovered.'
        : 'Workloads keep the sensors that they have, and get no more by themselves.',
    on: 'On',
    off: 'Off',
    turnOn: 'Turn on',
    turnOff: 'Turn off',
    after: ({ count, unit }: IntervalValues) =>
      `After ${formatCount(Number(count), unit.slice(0, -1))}`,
    edit: 'Edit',
    enabled: 'Enabled',
    count: 'After',
    unit: 'Unit',
    units: { hours: 'Hours', days: 'Days' },
    warning: 'It also applies to devices that are already past the interval, and cannot be undone.',
    save: 'Save',
    saved: 'The setting was saved.',
  },
};

export const sensorGroupMessages = {
  title: 'Sensor groups',
  list: 'Groups, in order',
  hint: 'A device is in the first group whose criteria it meets, and has that group’s policy.',
  legacy: 'Sensor groups are the older way to assign policies.',
  upgrade: 'Upgrade to asset groups',
  pending: 'Devices do not follow the latest changes yet.',
  applyNow: 'Apply now',
  none: 'There are no sensor groups, so every device has the default policy.',
  order: 'Order',
  name: 'Name',
  criteria: 'Criteria',
  policy: 'Policy',
  devices: 'Devices',
  moveUp: (name: string) => `Move ${name} up`,
  moveDown: (name: string) => `Move ${name} down`,
  add: 'Add group',
  addTitle: 'Add a sensor group',
  edit: 'Edit',
  editTitle: (name: string) => `Edit ${name}`,
  save: 'Save',
  saved: 'The group was saved.',
  any: 'Any',
  fields: {
    os: 'Operating system',
    osVersion: 'Version',
    nameStartsWith: 'Name starts with',
    orgUnit: 'Organisational unit',
    subnet: 'Subnet',
  },
  subnetHint: 'Such as 10.20.0.0/16.',
  delete: 'Delete',
  deleteTitle: (name: string) => `Delete ${name}`,
  deleteEffect: (count: number) =>
    `${formatCount(count, 'device')} will move to the next group that fits, or to the default policy.`,
  deleted: 'The group was deleted.',
};
