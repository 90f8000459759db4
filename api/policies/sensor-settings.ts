import { z } from 'zod';
import { defineRoute } from '../kit/route';
import { policyAccess } from './access';

export const MAX_SETTING_LENGTH = 1000;

/** Values are strings, whatever they stand for. */
export const sensorSetting = z.object({ name: z.string(), value: z.string() });

export type SensorSetting = z.output<typeof sensorSetting>;
export type SettingValue = string | number | boolean;

export const settingRequest = z.object({
  name: z.string().trim().min(1).max(100),
  value: z.union([z.string().max(MAX_SETTING_LENGTH), z.number(), z.boolean()]).transform(String),
});

/** What a setting's string stands for. */
export function coerceSetting({ name, value }: SensorSetting): SettingValue {
  if (/^-?\d+(?:\.\d+)?$/.test(value)) return Number(value);
  if (value === 'true' || value === 'PRIVATE') return true;
  if (value !== '' && value !== 'false' && value !== 'NORMAL') return value;
  return name === 'HELP_MESSAGE' ? '' : false;
}

export function valueOfSetting(settings: SensorSetting[], name: string): SettingValue {
  return coerceSetting(settings.find((setting) => setting.name === name) ?? { name, value: '' });
}

/** The one setting that, set for the organisation, holds in every policy. */
export const BINARY_UPLOADS = 'UBS_OPT_IN';

export const getSensorSettings = defineRoute({
  method: 'GET',
  path: '/policyservice/v1/orgs/{org}/sensor_settings',
  summary: "Read the organisation's sensor settings, which new policies start from",
  access: policyAccess('READ'),
  response: z.object({ sensor_settings: z.array(sensorSetting) }),
});

export const setSensorSetting = defineRoute({
  method: 'POST',
  path: '/appservices/v5/orgs/{org}/settings/general/policy/sensorsettings',
  summary: "Change one of the organisation's sensor settings",
  access: policyAccess('UPDATE'),
  change: 'Changed a sensor setting',
  body: settingRequest,
  response: sensorSetting.extend({ success: z.literal(true) }),
});
