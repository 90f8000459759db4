// Joins devices, assessments, the catalogue and dismissals. A finding is one flaw on one device.
import type { Device } from '../../api/inventory/devices';
import type { Visibility } from '../../api/vulnerabilities/search';
import type { OsInfo, VulnerabilityInfo } from '../../api/vulnerabilities/vulnerabilities';
import { devices, hasSensor } from '../inventory/devices';
import { sha256 } from '../kit/hashing';
import { remembered } from '../kit/lists';
import type { Reader } from '../kit/store/collection';
import { assessmentOf, type Assessment, type FlawedProduct } from './assessments';
import { CVES } from './cves';
import { dismissalRules, rowIdOf, type DismissalRule } from './dismissal-rules';

export interface Finding {
  /** Of the row that it belongs to. */
  rowId: string;
  os_product_id: string;
  product: FlawedProduct;
  info: VulnerabilityInfo;
  /** The rule that dismisses it. */
  rule?: DismissalRule;
}

export interface Assessed {
  device: Device;
  os: OsInfo;
  assessment: Assessment;
  findings: Finding[];
}

/** Every device with a sensor. Without a visibility, its findings are both active and dismissed. */
export function assessedDevices(records: Reader, visibility?: Visibility): Assessed[] {
  return records
    .all(devices)
    .filter(hasSensor)
    .map((device) => assessedDevice(records, device, visibility));
}

export function assessedDevice(records: Reader, device: Device, visibility?: Visibility): Assessed {
  const os = osInfoOf(device);
  const assessment = assessmentOf(records, device.id);
  const findings = (hasSensor(device) ? assessment.products : []).flatMap((product) => {
    const os_product_id = `${numberFor(os.os_name)}_${numberFor(`${product.product} ${product.version}`)}`;
    return product.cveIds.flatMap((cveId): Finding[] => {
      const info = CVES.get(cveId)?.info;
      const rowId = rowIdOf({ cve_id: cveId, os_product_id });
      const stored = records.get(dismissalRules, rowId);
      const rule = stored?.deployment_types.includes(device.deployment_type) ? stored : undefined;
      const isHidden = visibility === (rule ? 'ACTIVE' : 'DISMISSED');
      return info && !isHidden ? [{ rowId, os_product_id, product, info, rule }] : [];
    });
  });
  return { device, os, assessment, findings };
}

function osInfoOf({ os, os_version, sensor_kit_type }: Device): OsInfo {
  const os_name = os_version ?? os;
  return {
    os_type: sensor_kit_type ?? os,
    os_name,
    os_version: /\d[\d.]*/.exec(os_name)?.[0] ?? '',
    os_arch: '64-bit',
  };
}

const numbers = new Map<string, number>();

/** The same name has the same number in every organisation and after every start. */
function numberFor(name: string): number {
  return remembered(numbers, name, () => Number.parseInt(sha256(name).slice(0, 7), 16));
}
