import type { ReactElement } from 'react';
import type { AssetGroup } from '../../api/asset-groups/groups';
import {
  deletionPreviewMachine,
  groupDeletion,
} from '../../machines/asset-groups/group-search.machine';
import { GROUPS_PATH } from '../../machines/inventory/links';
import ConfirmDialog from '../kit/confirm-dialog';
import { Paragraph } from '../kit/layout';
import { Loaded } from '../kit/states';
import { useServices } from '../kit/use-flow';
import { useResource } from '../kit/use-resource';
import { PolicyChanges } from '../policies/policy-changes';
import { groupMessages } from './messages';

const { deletion: words } = groupMessages;

export default function DeleteGroupDialog({
  group,
  close,
}: {
  group: AssetGroup;
  close: () => void;
}): ReactElement {
  const { location } = useServices();
  return (
    <ConfirmDialog
      title={words.title(group.name)}
      confirmLabel={words.button}
      change={groupDeletion(group.id)}
      success={words.success}
      confirmed={() => location.replace(GROUPS_PATH)}
      close={close}
    >
      <Paragraph>{words.effect(group.member_count)}</Paragraph>
      <Loaded resource={useResource(deletionPreviewMachine, group)}>
        {({ preview }) => <PolicyChanges changes={preview} />}
      </Loaded>
    </ConfirmDialog>
  );
}
