import type { ItemOf } from '../../api/inventory/profile';
import { notFound } from '../../api/kit/errors';
import {
  unscored,
  type Unscored,
  type VulnerabilityInfo,
  type VulnerabilitySeverity,
} from '../../api/vulnerabilities/vulnerabilities';
import { compareVersions } from '../fleet/kits';
import { groupBy } from '../kit/lists';
import { CVE_FACTS } from './cve-facts';

const UNSCORED = Object.fromEntries(
  Object.keys(unscored.shape).map((name) => [name, null]),
) as Unscored;

/** For products whose name in a profile does not stand alone. */
const FULL_NAMES: Partial<Record<string, string>> = { Tools: 'VMware Tools', solr: 'Apache Solr' };

export interface Cve {
  product: string;
  info: VulnerabilityInfo;
}

export const CVES: ReadonlyMap<string, Cve> = new Map(
  Object.entries(CVE_FACTS).flatMap(([product, facts]) =>
    facts.map(([cve_id, listedOn, score, fix, weakness]) => {
      const name = FULL_NAMES[product] ?? product;
      const info: VulnerabilityInfo = {
        ...UNSCORED,
        cve_id,
        cve_description: `${name}: ${weakness.charAt(0).toLowerCase()}${weakness.slice(1)}`,
        severity: severityOf(score),
        risk_meter_score: score,
        score_source: 'SIMULATED',
        fixed_by: fix,
        solution: isUpdate(fix) ? `Install ${fix}.` : `Update ${name} to ${fix} or later.`,
        created_at: `${listedOn}T00:00:00.000Z`,
        nvd_link: `https://nvd.nist.gov/vuln/detail/${cve_id}`,
        active_internet_breach: true,
      };
      return [cve_id, { product, info }] as const;
    }),
  ),
);

const byProduct = groupBy(CVES.values(), ({ product }) => product);

export function severityOf(score: number): VulnerabilitySeverity {
  if (score >= 9) return 'CRITICAL';
  if (score >= 7) return 'IMPORTANT';
  return score >= 4 ? 'MODERATE' : 'LOW';
}

export function requireCve(id: string): VulnerabilityInfo {
  const cve = CVES.get(id.toUpperCase());
  if (!cve) throw notFound(id);
  return cve.info;
}

/** The ids of the flaws that a version of a product has, beside the rest of a device's software. */
export function flawsIn(
  product: string,
  version: string,
  software: readonly ItemOf<'software'>[],
): string[] {
  const isFixed = (fix: string): boolean =>
    isUpdate(fix) ? software.some(({ name }) => name === fix) : compareVersions(version, fix) >= 0;
  return (byProduct.get(product) ?? [])
    .filter(({ info }) => !isFixed(info.fixed_by))
    .map(({ info }) => info.cve_id);
}

function isUpdate(fix: string): boolean {
  return fix.startsWith('KB');
}
