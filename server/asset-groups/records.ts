import type { AssetGroup } from '../../api/asset-groups/groups';
import { orgCollection } from '../kit/store/collection';

export type GroupRule = Pick<AssetGroup, 'query' | 'policy_id'>;

/** Its members are not here: each device lists its own groups. */
export interface StoredGroup
  extends
    GroupRule,
    Pick<AssetGroup, 'id' | 'org_key' | 'name' | 'description' | 'create_time' | 'update_time'> {
  /** What devices follow. The group is UPDATING while this is not what was last saved. */
  inForce: GroupRule;
}

export const assetGroups = orgCollection<StoredGroup>({
  name: 'asset-groups',
  idOf: ({ id }) => id,
});
