import type { Obstacle } from '../../api/inventory/device-actions';
import type { DeviceAction } from '../../machines/inventory/action-rules';
import { formatCount, formatNumber } from '../kit/format';

interface ActionWords {
  label: string;
  /** `whom` is a device's name, or a count of devices. */
  title: (whom: string) => string;
  effect: string;
}

export const actionMessages = {
  menu: 'Device actions',
  imported: 'An imported device is evidence, and has no sensor to act.',
  groups: 'Add to or remove from a group',
  devices: (count: number) => formatCount(count, 'device'),
  nobody: 'No device can be asked',
  andMore: (count: number) => ` and ${formatNumber(count)} more`,
  offline: (count: number, total: number) =>
    total === 1
      ? 'It is offline, so the request will wait until it checks in.'
      : `${formatNumber(count)} offline: the request will wait until each checks in.`,
  skipped: (count: number, reason: string) =>
    `${formatCount(count, 'device')} left out: ${reason}.`,
  obstacles: {
    IMPORTED_DEVICE: 'imported evidence, with no sensor',
    NO_SENSOR: 'no registered sensor',
    STILL_REGISTERED: 'still registered',
    NO_KIT: 'no kit for its system',
    FILE_ABSENT: 'the file is not on it',
  } satisfies Record<Obstacle, string>,
  requested: 'Requested. The inbox shows how it goes.',
  choose: 'Choose…',
  automatic: 'Automatic: let their groups decide',
  version: 'Sensor version',
  updateName: 'Name of this update',
  updateNameHint: 'Optional. It is listed under Sensor update status.',

  actions: {
    quarantine: {
      label: 'Quarantine',
      title: (whom) => `Quarantine ${whom}`,
      effect: 'A quarantined device can reach nothing on the network but this console.',
    },
    release: {
      label: 'Release from quarantine',
      title: (whom) => `Release ${whom} from quarantine`,
      effect: 'It can use the network again.',
    },
    enableBypass: {
      label: 'Enable bypass',
      title: (whom) => `Enable bypass on ${whom}`,
      effect: 'A sensor in bypass protects nothing and reports nothing.',
    },
    disableBypass: {
      label: 'Disable bypass',
      title: (whom) => `Disable bypass on ${whom}`,
      effect: 'The sensor protects and reports again.',
    },
    startScan: {
      label: 'Start background scan',
      title: (whom) => `Scan ${whom}`,
      effect: 'A simulated scan takes a minute. The device’s policy must allow it.',
    },
    stopScan: {
      label: 'Stop background scan',
      title: (whom) => `Stop scanning ${whom}`,
      effect: 'A scan that is running is stopped.',
    },
    changePolicy: {
      label: 'Change policy',
      title: (whom) => `Change the policy of ${whom}`,
      effect: 'A policy chosen here overrides those that groups give.',
    },
    updateSensor: {
      label: 'Update sensor',
      title: (whom) => `Update the sensor on ${whom}`,
      effect: 'A sensor cannot go back to an older version.',
    },
    uninstall: {
      label: 'Uninstall sensor',
      title: (whom) => `Uninstall the sensor from ${whom}`,
      effect: 'The device is deregistered and no longer protected. This cannot be undone.',
    },
    delete: {
      label: 'Delete device',
      title: (whom) => `Delete ${whom}`,
      effect: 'It leaves the inventory for good. Its alerts and telemetry stay.',
    },
  } satisfies Record<DeviceAction, ActionWords>,
};
