import { Button } from '@fluentui/react-components';
import { useSelector } from '@xstate/react';
import type { ReactElement } from 'react';
import { TEST_WINDOW, type RuleFindings } from '../../../api/policies/rule-tests';
import type { RuleTerms } from '../../../api/policies/rules';
import { investigateLink } from '../../../machines/investigate/investigate-page';
import { ruleTestMachine } from '../../../machines/policies/rule-test.machine';
import { ChoiceField } from '../../kit/choice-field';
import { formatNumber } from '../../kit/format';
import { InfoDialog } from '../../kit/info-dialog';
import { CodeBlock, Muted, Stack, TextLink } from '../../kit/layout';
import { kitMessages } from '../../kit/messages';
import { Notice } from '../../kit/notice';
import { RowsTable } from '../../kit/simple-table';
import { FailureState, LoadingState } from '../../kit/states';
import { useFlow } from '../../kit/use-flow';
import { FileName, Time } from '../../kit/values';
import { describeRule, ruleMessages } from './messages';

const { test: words } = ruleMessages;

interface RuleTestDialogProps {
  rule: RuleTerms;
  policyId?: number;
  close: () => void;
}

export default function RuleTestDialog({
  rule,
  policyId,
  close,
}: RuleTestDialogProps): ReactElement {
  const flow = useFlow(ruleTestMachine, { rule, policyId });
  const state = useSelector(flow, (snapshot) => snapshot);
  const { findings, failure } = state.context;
  const retry = (): void => flow.send({ type: 'test.retried' });
  return (
    <InfoDialog title={words.title} close={close}>
      <CodeBlock>{describeRule(rule)}</CodeBlock>
      {policyId !== undefined && (
        <ChoiceField
          label={words.scope}
          choices={[
            { value: policyId, label: words.scopes.policy },
            { value: undefined, label: words.scopes.all },
          ]}
          value={state.context.policyId}
          choose={(chosen) => flow.send({ type: 'scope.changed', policyId: chosen })}
        />
      )}
      {state.matches('testing') && <LoadingState label={words.running} />}
      {state.matches('answered') && findings && <Findings findings={findings} />}
      {state.matches('failed') && failure && <FailureState failure={failure} retry={retry} />}
      {state.matches('timedOut') && (
        <Notice
          tone="warning"
          actions={
            <Button size="small" onClick={retry}>
              {kitMessages.retry}
            </Button>
          }
        >
          {words.timedOut}
        </Notice>
      )}
    </InfoDialog>
  );
}

function Findings({ findings }: { findings: RuleFindings }): ReactElement {
  const { query, num_found, num_devices, applications } = findings;
  if (num_found === 0) return <Notice tone="success">{words.nothing}</Notice>;
  const { columns } = words;
  return (
    <Stack $gap={8}>
      <Notice tone="info">{words.found(num_found, num_devices)}</Notice>
      <RowsTable
        rows={applications}
        keyOf={({ path }) => path}
        columns={{
          [columns.path]: ({ path }) => <FileName path={path} />,
          [columns.count]: ({ count }) => formatNumber(count),
          [columns.devices]: (application) => formatNumber(application.num_devices),
          [columns.last]: ({ last_seen }) => <Time value={last_seen} />,
        }}
      />
      <Muted>{words.caveat}</Muted>
      {/* Beside the page, so that a draft is not lost. */}
      <TextLink
        as="a"
        target="_blank"
        href={investigateLink({ query, time: { searchWindow: TEST_WINDOW } })}
      >
        {words.investigate}
      </TextLink>
    </Stack>
  );
}
