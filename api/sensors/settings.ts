// Intervals are milliseconds.
import { z } from 'zod';
import { boolean, integer, optional } from '../kit/lenient';
import { defineRoute } from '../kit/route';
import { DAY, HOUR } from '../kit/time-range';

export const MAX_INTERVAL_DAYS = 365;

const reading = { scope: 'org', permission: 'device.settings:READ' } as const;
const updating = { scope: 'org', permission: 'device.settings:UPDATE' } as const;
const installing = { scope: 'org', permission: 'org.kits:EXECUTE' } as const;

const interval = integer.refine(
  (ms) => ms >= HOUR && ms <= MAX_INTERVAL_DAYS * DAY,
  `Expected milliseconds, from an hour to ${MAX_INTERVAL_DAYS} days`,
);

const companyCodes = z.object({
  registrationPassword: z.string(),
  encodedRegistrationPassword: z.string(),
  deregistrationPassword: z.string(),
});

export type CompanyCodes = z.output<typeof companyCodes>;

export const getCompanyCodes = defineRoute({
  method: 'GET',
  path: '/appservices/v5/orgs/{org}/company-codes',
  summary: 'Read the codes that installing and uninstalling a sensor need',
  access: installing,
  response: companyCodes,
});

export const renewRegistrationCode = defineRoute({
  method: 'POST',
  path: '/appservices/v5/orgs/{org}/company-codes/register',
  summary: 'Replace the registration code',
  access: installing,
  change: 'Replaced the registration code',
  response: companyCodes,
});

export const renewDeregistrationCode = defineRoute({
  method: 'POST',
  path: '/appservices/v5/orgs/{org}/company-codes/deregister',
  summary: 'Replace the deregistration code',
  access: installing,
  change: 'Replaced the deregistration code',
  response: companyCodes,
});

const autoDelete = z.object({ enabled: z.boolean(), interval: z.int() });

export type AutoDelete = z.output<typeof autoDelete>;

export const getAutoDelete = defineRoute({
  method: 'GET',
  path: '/appservices/v5/orgs/{org}/device-settings/auto-delete',
  summary: 'Read how long deregistered devices are kept',
  access: reading,
  response: autoDelete,
});

export const setAutoDelete = defineRoute({
  method: 'PUT',
  path: '/appservices/v5/orgs/{org}/device-settings/auto-delete',
  summary: 'Set how long deregistered devices are kept',
  access: updating,
  change: 'Set automatic deletion',
  body: z.object({ enabled: boolean, interval }),
  response: autoDelete,
});

const inactivityRule = z.object({ enabled: z.boolean(), inactiveInterval: z.int() });
const autoDeregister = z.object({ vdi: inactivityRule, workload: inactivityRule });
const inactivityChange = optional(z.object({ enabled: boolean, inactiveInterval: interval }));

export type AutoDeregister = z.output<typeof autoDeregister>;

export const getAutoDeregister = defineRoute({
  method: 'GET',
  path: '/appservices/v5/orgs/{org}/device-settings/auto-deregister',
  summary: 'Read when silent virtual desktops and workloads are deregistered',
  access: reading,
  response: autoDeregister,
});

export const setAutoDeregister = defineRoute({
  method: 'PUT',
  path: '/appservices/v5/orgs/{org}/device-settings/auto-deregister',
  summary: 'Set when silent virtual desktops and workloads are deregistered',
  access: updating,
  change: 'Set automatic deregistration',
  body: z.object({ vdi: inactivityChange, workload: inactivityChange }),
  response: autoDeregister,
});

const autoInstall = z.object({
  name: z.literal('AUTO_SENSOR_INSTALL_WORKLOADS'),
  value: z.boolean(),
});

export const getAutoInstall = defineRoute({
  method: 'GET',
  path: '/appservices/v5/orgs/{org}/sensor_settings/AUTO_SENSOR_INSTALL_WORKLOADS',
  summary: 'Tell whether eligible workloads get a sensor by themselves',
  access: reading,
  response: autoInstall,
});

export const setAutoInstall = defineRoute({
  method: 'PUT',
  path: '/appservices/v5/orgs/{org}/sensor_settings/AUTO_SENSOR_INSTALL_WORKLOADS',
  summary: 'Set whether eligible workloads get a sensor by themselves',
  access: updating,
  change: 'Set automatic sensor installation',
  body: z.object({ value: boolean }),
  response: autoInstall,
});
