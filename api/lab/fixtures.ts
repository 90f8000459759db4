// An unknown field is refused throughout: were it ignored, a test would run on other data than it names.
import { z } from 'zod';
import { alert } from '../alerts/alerts';
import { DEPLOYMENT_TYPES, OPERATING_SYSTEMS } from '../inventory/devices';
import { defineRoute } from '../kit/route';
import { LAB, usesLab } from './access';

export const MAX_FIXTURE_TEXT = 8192;
const MAX_FIXTURES = 1000;

const text = z.string().min(1).max(MAX_FIXTURE_TEXT);
const time = z.iso.datetime({ offset: true });

/** The main organisation by default. */
const place = z.strictObject({ org_key: z.string().optional() });

/** Without either, the first simulated device, which is made if there is none. */
const onDevice = { device_id: z.int().optional(), device_name: text.optional() };

const deviceFixture = z
  .strictObject({
    name: text,
    os: z.enum(OPERATING_SYSTEMS),
    os_version: text,
    deployment_type: z.enum(DEPLOYMENT_TYPES),
    status: z.enum(['REGISTERED', 'BYPASS', 'DEREGISTERED']),
    is_online: z.boolean(),
    quarantined: z.boolean(),
    policy_id: z.int(),
    login_user_name: text,
    email: text,
    ad_domain: text,
    ad_org_unit: text,
    last_internal_ip_address: z.ipv4(),
    last_external_ip_address: z.ipv4(),
    sensor_version: text,
    last_contact_time: time,
  })
  .partial();

const processFixture = z
  .strictObject({
    ...onDevice,
    parent_name: text,
    process_cmdline: text,
    process_username: text,
    process_pid: z.int().positive(),
    process_sha256: z.hash('sha256'),
    process_publisher: text,
    device_timestamp: time,
    netconn_ipv4: z.ipv4(),
    netconn_port: z.int().min(1).max(65_535),
    netconn_domain: text,
    filemod_name: text,
    regmod_name: text,
  })
  .partial()
  .extend({ process_name: text });

/** Any field of an alert that the server does not work out itself. */
const alertFixture = alert
  .omit({
    org_key: true,
    alert_url: true,
    data_origin: true,
    workflow: true,
    determination: true,
    tags: true,
    attack_tactic_name: true,
    attack_technique_name: true,
    backend_update_timestamp: true,
    detection_timestamp: true,
    user_update_timestamp: true,
    alert_notes_present: true,
    threat_notes_present: true,
    is_updated: true,
    mdr_alert: true,
    mdr_alert_notes_present: true,
    mdr_threat_notes_present: true,
  })
  .extend({
    id: z.string().regex(/^[\w-]{1,100}$/),
    threat_id: z.string().regex(/^[\w-]{1,100}$/),
    backend_timestamp: time,
    first_event_timestamp: time,
    last_event_timestamp: time,
  })
  .partial()
  .strict();

/** The file that `--fixture` reads. Its lists are stored in this order. */
export const fixtureFile = z.strictObject({
  devices: z.array(deviceFixture).max(MAX_FIXTURES).optional(),
  processes: z.array(processFixture).max(MAX_FIXTURES).optional(),
  alerts: z.array(alertFixture).max(MAX_FIXTURES).optional(),
});

export type DeviceFixture = z.output<typeof deviceFixture>;
export type ProcessFixture = z.output<typeof processFixture>;
export type AlertFixture = z.output<typeof alertFixture>;
export type Fixtures = z.output<typeof fixtureFile>;

export const createDevice = defineRoute({
  method: 'POST',
  path: `${LAB}/devices`,
  summary: 'Create a simulated device with chosen fields',
  access: usesLab,
  change: 'Created a device in the lab',
  body: deviceFixture.extend(place.shape),
  response: z.object({ id: z.int(), name: z.string() }),
});

export const createProcess = defineRoute({
  method: 'POST',
  path: `${LAB}/processes`,
  summary: 'Run one process on a simulated device, under its policy and the watchlists',
  access: usesLab,
  change: 'Ran a process in the lab',
  body: processFixture.extend(place.shape),
  response: z.object({
    /** Null where the device's policy keeps the sensor from reporting it. */
    process_guid: z.string().nullable(),
    device_id: z.int(),
    alert_ids: z.array(z.string()),
  }),
});

export const createAlert = defineRoute({
  method: 'POST',
  path: `${LAB}/alerts`,
  summary: 'Raise an alert with chosen fields',
  access: usesLab,
  change: 'Raised an alert in the lab',
  body: alertFixture.extend(place.shape),
  response: alert,
});
