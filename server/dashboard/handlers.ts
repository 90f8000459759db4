import {
  listIndicators,
  listThreatNotices,
  type ThreatNotice,
} from '../../api/dashboard/reference';
import type { Area } from '../kit/area';
import { handle } from '../kit/http/handler';
import { groupBy } from '../kit/lists';
import type { Reader } from '../kit/store/collection';
import { CVES } from '../vulnerabilities/cves';
import { assessedDevices } from '../vulnerabilities/findings';
import { INDICATORS } from './indicators';

const NOTICES = 10;

function threatNotices(records: Reader): ThreatNotice[] {
  const findings = groupBy(
    assessedDevices(records, 'ACTIVE').flatMap((device) => device.findings),
    ({ info }) => info.cve_id,
  );
  return Array.from(CVES.values(), ({ info }) => ({
    id: info.cve_id,
    title: info.cve_description,
    description: `CISA lists ${info.cve_id} as exploited.`,
    link: info.nvd_link,
    published_time: info.created_at,
    affected_devices: findings.get(info.cve_id)?.length ?? 0,
  }))
    .toSorted((a, b) => b.published_time.localeCompare(a.published_time))
    .slice(0, NOTICES);
}

export const dashboardArea: Area = {
  handlers: [
    handle(listThreatNotices, ({ records }) => ({ tautins: threatNotices(records) })),
    handle(listIndicators, () => INDICATORS),
  ],
};
