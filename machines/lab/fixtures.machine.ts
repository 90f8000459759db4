import type { AlertType } from '../../api/alerts/alerts';
import type { DeploymentType, OperatingSystem } from '../../api/inventory/devices';
import { createAlert, createDevice, createProcess, MAX_FIXTURE_TEXT } from '../../api/lab/fixtures';
import { checkText, createForm } from '../kit/form.machine';

export interface FixtureValues {
  kind: 'device' | 'process' | 'alert';
  device_name: string;
  os: OperatingSystem;
  deployment_type: DeploymentType;
  process_name: string;
  process_cmdline: string;
  type: AlertType;
  severity: number;
  reason: string;
}

export const NEW_FIXTURE: FixtureValues = {
  kind: 'device',
  device_name: '',
  os: 'WINDOWS',
  deployment_type: 'ENDPOINT',
  process_name: '',
  process_cmdline: '',
  type: 'CB_ANALYTICS',
  severity: 5,
  reason: '',
};

export const fixtureFormMachine = createForm<FixtureValues, unknown>({
  id: 'fixture-form',
  description: 'Creates one device, process or alert with chosen fields.',
  validate: ({ kind, device_name, process_name, reason }) => ({
    device_name: checkText(device_name, MAX_FIXTURE_TEXT, true),
    process_name: checkText(process_name, MAX_FIXTURE_TEXT, kind === 'process'),
    reason: checkText(reason, MAX_FIXTURE_TEXT, kind === 'alert'),
  }),
  submit({ api }, values) {
    const { kind, os, deployment_type, process_name, type, severity, reason } = values;
    const device_name = values.device_name.trim();
    if (kind === 'device')
      return api.call(createDevice, { body: { name: device_name, os, deployment_type } });
    if (kind === 'alert')
      return api.call(createAlert, { body: { device_name, type, severity, reason } });
    const process_cmdline = values.process_cmdline || undefined;
    return api.call(createProcess, { body: { device_name, process_name, process_cmdline } });
  },
  topics: () => ['devices', 'processes', 'alerts'],
});
