import type { OverrideType } from '../../api/reputation/overrides';
import { linkTo } from '../kit/search-page';

export const REPUTATION_PATH = '/settings/reputation';
export const SCOPED_OVERRIDES_PATH = '/settings/reputation/overrides';
export const MALWARE_PATH = '/settings/reputation/malware';
export const DELETED_FILES_PATH = '/settings/reputation/deleted';

export function approveListLink(query: string, type: OverrideType): string {
  return linkTo(REPUTATION_PATH, {
    query,
    criteria: { override_list: ['WHITE_LIST'], override_type: [type] },
    fromRow: 1,
    maxRows: 50,
    sort: { field: 'create_time', order: 'DESC' },
  });
}
