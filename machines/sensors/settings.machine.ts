import type { Client } from '../../api/kit/client';
import { HOUR } from '../../api/kit/time-range';
import {
  getAutoDelete,
  getAutoDeregister,
  getAutoInstall,
  getCompanyCodes,
  MAX_INTERVAL_DAYS,
  renewDeregistrationCode,
  renewRegistrationCode,
  setAutoDelete,
  setAutoDeregister,
  setAutoInstall,
} from '../../api/sensors/settings';
import type { Change } from '../kit/confirm.machine';
import { checkRange, createForm } from '../kit/form.machine';
import { createResource } from '../kit/resource.machine';

const HOURS_IN = { hours: 1, days: 24 };

export const companyCodesMachine = createResource({
  id: 'company-codes',
  description: 'The codes that installing and uninstalling a sensor need.',
  topic: 'sensor-settings',
  load: ({ api }, _: undefined, signal) => api.call(getCompanyCodes, { signal }),
});

export const autoDeleteMachine = createResource({
  id: 'auto-delete',
  description: 'How long deregistered devices are kept.',
  topic: 'sensor-settings',
  load: ({ api }, _: undefined, signal) => api.call(getAutoDelete, { signal }),
});

export const autoDeregisterMachine = createResource({
  id: 'auto-deregister',
  description: 'When silent virtual desktops and workloads are deregistered.',
  topic: 'sensor-settings',
  load: ({ api }, _: undefined, signal) => api.call(getAutoDeregister, { signal }),
});

export const autoInstallMachine = createResource({
  id: 'auto-install',
  description: 'Whether eligible workloads get a sensor by themselves.',
  topic: 'sensor-settings',
  load: ({ api }, _: undefined, signal) => api.call(getAutoInstall, { signal }),
});

export interface IntervalValues {
  setting: 'delete' | 'vdi' | 'workload';
  enabled: boolean;
  /** As it was typed. */
  count: string;
  unit: keyof typeof HOURS_IN;
}

export function intervalValues(
  setting: IntervalValues['setting'],
  enabled: boolean,
  ms: number,
): IntervalValues {
  const hours = Math.round(ms / HOUR);
  const unit = hours % HOURS_IN.days === 0 ? 'days' : 'hours';
  return { setting, enabled, count: String(hours / HOURS_IN[unit]), unit };
}

export const intervalFormMachine = createForm<IntervalValues, unknown>({
  id: 'device-interval-form',
  description: 'Turns automatic deletion or deregistration on or off, and sets its interval.',
  validate: ({ count, unit }) => ({
    count: checkRange(count, 1, (MAX_INTERVAL_DAYS * HOURS_IN.days) / HOURS_IN[unit]),
  }),
  submit: ({ api }, values) => saveInterval(api, values),
  topics: () => ['sensor-settings'],
});

function saveInterval(
  api: Client,
  { setting, enabled, count, unit }: IntervalValues,
): Promise<unknown> {
  const interval = Number(count) * HOURS_IN[unit] * HOUR;
  return setting === 'delete'
    ? api.call(setAutoDelete, { body: { enabled, interval } })
    : api.call(setAutoDeregister, { body: { [setting]: { enabled, inactiveInterval: interval } } });
}

export function autoInstallChange(value: boolean): Change {
  return {
    perform: (api) => api.call(setAutoInstall, { body: { value } }),
    topics: ['sensor-settings'],
  };
}

export function codeRenewal(code: 'registration' | 'deregistration'): Change {
  const route = code === 'registration' ? renewRegistrationCode : renewDeregistrationCode;
  return { perform: (api) => api.call(route, {}), topics: ['sensor-settings'] };
}
