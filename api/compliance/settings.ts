import { z } from 'zod';
import { defineRoute } from '../kit/route';
import { COMPLIANCE_PATH, complianceAccess } from './access';

/** An RRULE, with or without its prefix, and an IANA zone. */
const schedule = z.object({
  scan_schedule: z.string().max(200),
  scan_timezone: z.string().max(100),
});

/** The next scan is null while no set is enabled. */
const settings = schedule.extend({ next_scan_time: z.string().nullable() });

export type ScanSchedule = z.output<typeof schedule>;
export type ComplianceSettings = z.output<typeof settings>;

export const getComplianceSettings = defineRoute({
  method: 'GET',
  path: `${COMPLIANCE_PATH}/settings`,
  summary: 'Read when enabled benchmark sets are assessed',
  access: complianceAccess('READ'),
  response: settings,
});

export const updateComplianceSettings = defineRoute({
  method: 'PUT',
  path: `${COMPLIANCE_PATH}/settings`,
  summary: 'Set when enabled benchmark sets are assessed',
  access: complianceAccess('UPDATE'),
  change: 'Changed the compliance schedule',
  body: schedule,
  response: settings,
});
