import { Button } from '@fluentui/react-components';
import { Desktop24Regular } from '@fluentui/react-icons';
import { useSelector } from '@xstate/react';
import { lazy, type ReactElement, type ReactNode } from 'react';
import { useParams } from 'wouter';
import type { AnyActorRef, SnapshotFrom } from 'xstate';
import { deleteGroup, updateGroup, type AssetGroup } from '../../api/asset-groups/groups';
import { changeMembers } from '../../api/asset-groups/members';
import { groupDetailMachine } from '../../machines/asset-groups/group-detail.machine';
import { groupLink, GROUPS_PATH } from '../../machines/inventory/links';
import { ChangeButton } from '../kit/buttons';
import { Card } from '../kit/card';
import { DialogButton } from '../kit/dialog-button';
import { describeCause } from '../kit/failures';
import { CodeBlock, Muted, Paragraph, Row } from '../kit/layout';
import { kitMessages } from '../kit/messages';
import { Notice } from '../kit/notice';
import { Page } from '../kit/page';
import { EmptyState, LoadingState } from '../kit/states';
import { useFlow, useServices } from '../kit/use-flow';
import { useResourceActor } from '../kit/use-resource';
import { GroupSections } from './group-sections';
import { GroupPolicy, GroupStatus } from './group-status';
import { groupMessages } from './messages';

const AddMembersDialog = lazy(() => import('./add-members-dialog'));
const DeleteGroupDialog = lazy(() => import('./delete-group-dialog'));

const { detail: words, labels } = groupMessages;

export default function GroupPage(): ReactElement {
  const { groupId } = useParams<{ groupId: string }>();
  const { location, notifications } = useServices();
  const flow = useFlow(groupDetailMachine, {
    groupId,
    reportGone() {
      notifications.send({ message: words.gone, isError: true });
      location.replace(GROUPS_PATH);
    },
  });
  const state = useSelector(flow, (snapshot) => snapshot);
  const { group } = state.context;
  return (
    <Page
      parent={{ title: groupMessages.title, path: GROUPS_PATH }}
      title={group?.name ?? groupMessages.group}
      badges={group && <GroupStatus group={group} />}
      actions={group && <GroupButtons group={group} />}
    >
      {group && <About group={group} />}
      <Body state={state} retry={() => flow.send({ type: 'load.retried' })} />
    </Page>
  );
}

interface BodyProps {
  state: SnapshotFrom<typeof groupDetailMachine>;
  retry: () => void;
}

function Body({ state, retry }: BodyProps): ReactNode {
  const { group, failure } = state.context;
  const { members, summary, policies } = state.children;
  const retryButton = (
    <Button size="small" onClick={retry}>
      {kitMessages.retry}
    </Button>
  );
  if (state.matches('failed') && failure) {
    return (
      <Notice tone="error" actions={retryButton}>
        {words.fetchFailed} {describeCause(failure)}
      </Notice>
    );
  }
  if (state.matches('overdue'))
    return (
      <Notice tone="warning" actions={retryButton}>
        {words.overdue}
      </Notice>
    );
  if (state.matches('updating')) return <LoadingState label={words.updating} />;
  if (state.matches({ settled: 'empty' }))
    return <EmptyState icon={<Desktop24Regular />} {...words.noMembers} />;
  if (group && state.matches('unreachable')) {
    const failed = { data: undefined, failure, retry };
    return <GroupSections group={group} members={failed} summary={failed} policies={failed} />;
  }
  if (group && members && summary && policies) {
    return (
      <RunningSections group={group} members={members} summary={summary} policies={policies} />
    );
  }
  return <LoadingState />;
}

type RunningSectionsProps = { group: AssetGroup } & Record<
  'members' | 'summary' | 'policies',
  AnyActorRef
>;

function RunningSections({
  group,
  members,
  summary,
  policies,
}: RunningSectionsProps): ReactElement {
  return (
    <GroupSections
      group={group}
      members={useResourceActor(members)}
      summary={useResourceActor(summary)}
      policies={useResourceActor(policies)}
    />
  );
}

function About({ group }: { group: AssetGroup }): ReactElement {
  return (
    <Card title={words.about}>
      {group.description && <Paragraph>{group.description}</Paragraph>}
      <Row>
        <Muted style={{ width: 52, flex: 'none' }}>{labels.policy}</Muted>
        <GroupPolicy {...group} />
      </Row>
      <Row>
        <Muted style={{ width: 52, flex: 'none' }}>{labels.criteria}</Muted>
        {group.query ? <CodeBlock>{group.query}</CodeBlock> : words.noCriteria}
      </Row>
    </Card>
  );
}

function GroupButtons({ group }: { group: AssetGroup }): ReactElement {
  const { location } = useServices();
  return (
    <>
      <DialogButton
        requires={deleteGroup.access}
        dialog={(close) => <DeleteGroupDialog group={group} close={close} />}
      >
        {groupMessages.deletion.button}
      </DialogButton>
      <DialogButton
        requires={changeMembers.access}
        dialog={(close) => <AddMembersDialog group={group} close={close} />}
      >
        {groupMessages.members.add}
      </DialogButton>
      <ChangeButton
        requires={updateGroup.access}
        appearance="primary"
        onClick={() => location.push(`${groupLink(group.id)}/edit`)}
      >
        {groupMessages.edit}
      </ChangeButton>
    </>
  );
}
