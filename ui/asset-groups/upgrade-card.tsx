import { Button, Checkbox, Field, Spinner } from '@fluentui/react-components';
import { useSelector } from '@xstate/react';
import { useState, type ReactElement } from 'react';
import { upgradeGroups } from '../../api/asset-groups/groups';
import { upgradeMachine } from '../../machines/asset-groups/upgrade.machine';
import { GROUPS_PATH, SENSOR_GROUPS_PATH } from '../../machines/inventory/links';
import { useCan } from '../kit/access';
import { ChangeButton, LinkButton } from '../kit/buttons';
import { Card } from '../kit/card';
import { describeCause } from '../kit/failures';
import { Paragraph, Row, Stack } from '../kit/layout';
import { Notice } from '../kit/notice';
import { useFlow } from '../kit/use-flow';
import { groupMessages } from './messages';

const { upgrade: words } = groupMessages;

export default function UpgradeCard(): ReactElement {
  const flow = useFlow(upgradeMachine, {});
  const state = useSelector(flow, (snapshot) => snapshot);
  const { failure } = state.context;
  return (
    <Card title={words.title}>
      <Stack style={{ maxWidth: 680 }}>
        <Paragraph>{words.explanation}</Paragraph>
        {state.matches('failed') && (
          <Notice tone="error">
            {words.failed} {failure && describeCause(failure)}
          </Notice>
        )}
        {state.hasTag('offering') && (
          <Offer
            isBusy={state.matches('requesting')}
            start={(migratesGroups) => flow.send({ type: 'upgrade.requested', migratesGroups })}
          />
        )}
        {state.matches('waiting') && failure && <Notice tone="info">{words.alreadyRunning}</Notice>}
        {state.matches({ unlimited: 'backingOff' }) && (
          <Notice tone="warning">{words.unreachable}</Notice>
        )}
        {(state.matches('waiting') || state.matches('unlimited')) && (
          <Row>
            <Spinner size="tiny" label={words.waiting} />
          </Row>
        )}
        {state.matches('exhausted') && (
          <Notice
            tone="warning"
            actions={
              <Button onClick={() => flow.send({ type: 'wait.resumed' })}>
                {words.keepWaiting}
              </Button>
            }
          >
            {words.exhausted}
          </Notice>
        )}
        {state.matches('upgraded') && (
          // A real page load, since the console reads the organisation's flags as it starts.
          <Notice
            tone="success"
            actions={
              <Button as="a" appearance="primary" href={GROUPS_PATH}>
                {words.open}
              </Button>
            }
          >
            {words.done}
          </Notice>
        )}
      </Stack>
    </Card>
  );
}

function Offer({
  isBusy,
  start,
}: {
  isBusy: boolean;
  start: (migratesGroups: boolean) => void;
}): ReactElement {
  const [migrates, setMigrates] = useState(false);
  const canStart = useCan(upgradeGroups.access);
  return (
    <>
      {canStart ? (
        <Field hint={migrates ? words.migrating : words.pinning}>
          <Checkbox
            label={words.migrate}
            checked={migrates}
            onChange={() => setMigrates(!migrates)}
          />
        </Field>
      ) : (
        <Paragraph>{words.notAllowed}</Paragraph>
      )}
      <Row>
        <ChangeButton
          requires={upgradeGroups.access}
          appearance="primary"
          disabled={isBusy}
          onClick={() => start(migrates)}
        >
          {words.start}
        </ChangeButton>
        <LinkButton to={SENSOR_GROUPS_PATH}>{words.legacy}</LinkButton>
      </Row>
    </>
  );
}
