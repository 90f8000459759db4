import { Add20Regular, ArrowDown16Regular, ArrowUp16Regular } from '@fluentui/react-icons';
import { useSelector } from '@xstate/react';
import { lazy, type ReactElement } from 'react';
import {
  createSensorGroup,
  deleteSensorGroup,
  processSensorGroups,
  reorderSensorGroups,
  updateSensorGroup,
  type SensorGroup,
} from '../../api/sensors/sensor-groups';
import { devicesLink, GROUPS_PATH } from '../../machines/inventory/links';
import { sensorGroupDeletion } from '../../machines/sensors/sensor-group-form.machine';
import { sensorGroupsMachine } from '../../machines/sensors/sensor-groups.machine';
import { describeSystem } from '../inventory/messages';
import { useCan, useIsReadOnly } from '../kit/access';
import { ChangeButton, IconButton, LinkButton } from '../kit/buttons';
import { Card } from '../kit/card';
import { ConfirmButton, DialogButton } from '../kit/dialog-button';
import { formatNumber } from '../kit/format';
import { Row, TextLink } from '../kit/layout';
import { Notice } from '../kit/notice';
import { Page } from '../kit/page';
import { RowsTable } from '../kit/simple-table';
import { Loaded } from '../kit/states';
import { useFlow } from '../kit/use-flow';
import { PolicyLink } from '../policies/policy-link';
import { sensorGroupMessages as words } from './admin-messages';

const SensorGroupDialog = lazy(() => import('./sensor-group-dialog'));

export default function SensorGroupsPage(): ReactElement {
  const flow = useFlow(sensorGroupsMachine, {});
  const state = useSelector(flow, (snapshot) => snapshot);
  const { groups: data, failure } = state.context;
  const canReorder = useCan(reorderSensorGroups.access);
  const canMove = !useIsReadOnly() && state.can({ type: 'group.moved', index: 0, step: 1 });

  return (
    <Page
      title={words.title}
      actions={
        <DialogButton
          requires={createSensorGroup.access}
          appearance="primary"
          icon={<Add20Regular />}
          dialog={(close) => <SensorGroupDialog close={close} />}
        >
          {words.add}
        </DialogButton>
      }
    >
      <Notice
        tone="info"
        actions={
          <LinkButton size="small" to={GROUPS_PATH}>
            {words.upgrade}
          </LinkButton>
        }
      >
        {words.legacy}
      </Notice>
      <Card title={words.list} hint={words.hint}>
        <Loaded resource={{ data, failure, retry: () => flow.send({ type: 'load.retried' }) }}>
          {(groups) => (
            <RowsTable
              rows={groups}
              keyOf={({ id }) => id}
              empty={words.none}
              columns={{
                [words.order]: (group) => {
                  const index = groups.indexOf(group);
                  return (
                    <Row $gap={2}>
                      {index + 1}
                      {canReorder &&
                        ([-1, 1] as const).map((step) => (
                          <IconButton
                            key={step}
                            size="small"
                            label={(step < 0 ? words.moveUp : words.moveDown)(group.name)}
                            icon={step < 0 ? <ArrowUp16Regular /> : <ArrowDown16Regular />}
                            disabledFocusable={!canMove || !groups[index + step]}
                            onClick={() => flow.send({ type: 'group.moved', index, step })}
                          />
                        ))}
                    </Row>
                  );
                },
                [words.name]: ({ name }) => <strong>{name}</strong>,
                [words.criteria]: describeCriteria,
                [words.policy]: ({ policyId, policyName }) => (
                  <PolicyLink id={policyId} name={policyName} />
                ),
                [words.devices]: ({ id, numDevices }) => (
                  <TextLink href={devicesLink({ query: `ad_group_id:${id}` })}>
                    {formatNumber(numDevices)}
                  </TextLink>
                ),
              }}
              actions={(group) => <GroupButtons group={group} />}
            />
          )}
        </Loaded>
      </Card>
      {state.matches('pending') && (
        <Notice
          tone="warning"
          actions={
            <ChangeButton
              size="small"
              requires={processSensorGroups.access}
              onClick={() => flow.send({ type: 'processing.requested' })}
            >
              {words.applyNow}
            </ChangeButton>
          }
        >
          {words.pending}
        </Notice>
      )}
    </Page>
  );
}

function describeCriteria(group: SensorGroup): string {
  const shown = { ...group, os: group.os && describeSystem(group.os) };
  const names = Object.keys(words.fields) as (keyof typeof words.fields)[];
  return names
    .flatMap((name) => (shown[name] ? [`${words.fields[name]}: ${shown[name]}`] : []))
    .join(' · ');
}

function GroupButtons({ group }: { group: SensorGroup }): ReactElement {
  return (
    <Row>
      <DialogButton
        size="small"
        requires={updateSensorGroup.access}
        dialog={(close) => <SensorGroupDialog group={group} close={close} />}
      >
        {words.edit}
      </DialogButton>
      <ConfirmButton
        size="small"
        requires={deleteSensorGroup.access}
        question={() => ({
          title: words.deleteTitle(group.name),
          confirmLabel: words.delete,
          change: sensorGroupDeletion(group.id),
          success: words.deleted,
          children: words.deleteEffect(group.numDevices),
        })}
      >
        {words.delete}
      </ConfirmButton>
    </Row>
  );
}
