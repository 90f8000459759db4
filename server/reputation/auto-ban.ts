import { autoBanFrom, type AutoBan } from '../../api/reputation/auto-ban';
import { orgCollection, type Reader, type Writer } from '../kit/store/collection';
import { fileNameOf } from '../kit/text';
import { Reputations } from './effective';
import { banHash } from './overrides';
import { reputationCache, type Program } from './service';

export const autoBanSetting = orgCollection<AutoBan>({ name: 'auto-ban', idOf: () => 'setting' });

/** A program that an alert is about. */
export interface Suspect extends Program {
  severity: number;
  reason: string;
}

export function autoBanOf(records: Reader): AutoBan {
  return records.get(autoBanSetting, 'setting') ?? autoBanFrom();
}

/** A signed or approved file is spared: an alert about PowerShell must not ban it everywhere. */
export function applyAutoBan(records: Writer, suspects: readonly Suspect[], now: number): void {
  const setting = autoBanOf(records);
  const reputations = new Reputations(records);
  for (const suspect of suspects) {
    const { sha256, path, severity, reason } = suspect;
    const reputation = reputations.of(suspect);
    if (suspect.publisher || reputation === 'COMPANY_WHITE_LIST') continue;
    if (setting.autoBlackListEnabled && severity >= setting.blackListThreatScore) {
      const filename = fileNameOf(path);
      const ban = { sha256_hash: sha256, filename, description: `Severity ${severity}: ${reason}` };
      banHash(records, ban, { name: 'AUTO_BAN', source: 'AUTO_BAN', now });
    } else if (
      setting.autoGreyListEnabled &&
      severity >= setting.greyListThreatScore &&
      reputation === 'NOT_LISTED'
    ) {
      const verdict = { reputation: 'SUSPECT_MALWARE', source: 'GREY_LIST' } as const;
      records.put(reputationCache, { sha256, path, ...verdict, cachedTime: now });
    }
  }
}
