import type { AutocloseRule } from '../../api/alerts/threats';
import { orgCollection, type Reader } from '../kit/store/collection';

/** What users have added to a threat. One that nobody has touched has no record. */
export interface Threat {
  /** In lower case. */
  id: string;
  tags: string[];
  hasNotes: boolean;
  autoclose?: Omit<AutocloseRule, 'threat_id' | 'reason'>;
}

export const threats = orgCollection<Threat>({ name: 'threats', idOf: ({ id }) => id });

export function threatOf(records: Reader, threatId: string): Threat {
  const id = threatId.toLowerCase();
  return records.get(threats, id) ?? { id, tags: [], hasNotes: false };
}
