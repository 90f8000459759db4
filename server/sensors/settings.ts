import { DAY } from '../../api/kit/time-range';
import {
  getAutoDelete,
  getAutoDeregister,
  getAutoInstall,
  getCompanyCodes,
  renewDeregistrationCode,
  renewRegistrationCode,
  setAutoDelete,
  setAutoDeregister,
  setAutoInstall,
  type AutoDelete,
  type AutoDeregister,
  type CompanyCodes,
} from '../../api/sensors/settings';
import { handle } from '../kit/http/handler';
import { randomText, UPPER_ALPHANUMERIC } from '../kit/random';
import type { FoundingStep } from '../kit/sample';
import { orgCollection, type Reader, type Writer } from '../kit/store/collection';

const AUTO_INSTALL = 'AUTO_SENSOR_INSTALL_WORKLOADS' as const;

export interface SensorSettings {
  registrationCode: string;
  deregistrationCode: string;
  autoDelete: AutoDelete;
  autoDeregister: AutoDeregister;
  autoInstall: boolean;
}

const sensorSettings = orgCollection<SensorSettings>({
  name: 'sensor-settings',
  idOf: () => 'settings',
});

export const addSensorSettings: FoundingStep = (records) => {
  records.put(sensorSettings, {
    registrationCode: newCode(),
    deregistrationCode: newCode(),
    autoDelete: { enabled: false, interval: 30 * DAY },
    autoDeregister: {
      vdi: { enabled: false, inactiveInterval: 7 * DAY },
      workload: { enabled: false, inactiveInterval: 30 * DAY },
    },
    autoInstall: false,
  });
};

export function settingsOf(records: Reader): SensorSettings {
  const settings = records.get(sensorSettings, 'settings');
  if (!settings) throw new Error('The organisation was created without its founding steps.');
  return settings;
}

export function companyCodesOf({
  registrationCode,
  deregistrationCode,
}: SensorSettings): CompanyCodes {
  return {
    registrationPassword: registrationCode,
    encodedRegistrationPassword: Buffer.from(registrationCode).toString('base64url'),
    deregistrationPassword: deregistrationCode,
  };
}

const onOrOff = (isOn: boolean): { detail: string } => ({ detail: isOn ? 'on' : 'off' });

export const settingHandlers = [
  handle(getCompanyCodes, ({ records }) => companyCodesOf(settingsOf(records))),

  handle(renewRegistrationCode, ({ commit }) =>
    commit((records) => companyCodesOf(change(records, { registrationCode: newCode() }))),
  ),

  handle(renewDeregistrationCode, ({ commit }) =>
    commit((records) => companyCodesOf(change(records, { deregistrationCode: newCode() }))),
  ),

  handle(getAutoDelete, ({ records }) => settingsOf(records).autoDelete),

  handle(setAutoDelete, ({ body, commit }) =>
    commit(
      (records) => change(records, { autoDelete: body }).autoDelete,
      ({ enabled }) => onOrOff(enabled),
    ),
  ),

  handle(getAutoDeregister, ({ records }) => settingsOf(records).autoDeregister),

  handle(setAutoDeregister, ({ body, commit }) =>
    commit((records) => {
      const current = settingsOf(records).autoDeregister;
      const { vdi = current.vdi, workload = current.workload } = body;
      return change(records, { autoDeregister: { vdi, workload } }).autoDeregister;
    }),
  ),

  handle(getAutoInstall, ({ records }) => ({
    name: AUTO_INSTALL,
    value: settingsOf(records).autoInstall,
  })),

  handle(setAutoInstall, ({ body, commit }) =>
    commit(
      (records) => ({
        name: AUTO_INSTALL,
        value: change(records, { autoInstall: body.value }).autoInstall,
      }),
      ({ value }) => onOrOff(value),
    ),
  ),
];

function change(records: Writer, changes: Partial<SensorSettings>): SensorSettings {
  return records.put(sensorSettings, { ...settingsOf(records), ...changes });
}

function newCode(): string {
  return randomText(12, UPPER_ALPHANUMERIC);
}
