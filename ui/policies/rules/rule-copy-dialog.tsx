import { useSelector } from '@xstate/react';
import { useEffect, useState, type ReactElement } from 'react';
import type { ConflictMode, CopyOutcome, RuleTerms } from '../../../api/policies/rules';
import type { Notification } from '../../../machines/kit/services';
import { ruleCopyMachine } from '../../../machines/policies/rule-copy.machine';
import { ChoiceField, choicesOf } from '../../kit/choice-field';
import { describeCause } from '../../kit/failures';
import { CodeBlock, Muted, Paragraph } from '../../kit/layout';
import { Modal } from '../../kit/modal';
import { Notice } from '../../kit/notice';
import { RowsTable } from '../../kit/simple-table';
import { useFlow } from '../../kit/use-flow';
import { policyMessages } from '../messages';
import { PolicyChecklist } from '../policy-checklist';
import { describeRule, ruleMessages } from './messages';
import { ActionBadge } from './rule-cells';

const { copy: words } = ruleMessages;

interface RuleCopyDialogProps {
  rule: RuleTerms;
  policyId: number;
  close: () => void;
}

function describe({
  num_applied,
  failed_policy_ids: { length: missing },
}: CopyOutcome): Notification {
  const message = [
    words.copied(num_applied),
    ...(missing > 0 ? [words.missing(missing)] : []),
  ].join(' ');
  return { message, isError: missing > 0 };
}

export default function RuleCopyDialog({
  rule,
  policyId,
  close,
}: RuleCopyDialogProps): ReactElement {
  const flow = useFlow(ruleCopyMachine, { rule, describe });
  const state = useSelector(flow, (snapshot) => snapshot);
  const { targetIds, conflicts, failure } = state.context;
  const [mode, setMode] = useState<ConflictMode>('TAKE_NEW');
  const isOver = state.status === 'done';
  useEffect(() => {
    if (isOver) close();
  }, [isOver, close]);

  const isConflicting = state.matches('conflicting');
  return (
    <Modal
      title={isConflicting ? words.conflictTitle : words.title}
      confirmLabel={words.confirm}
      isBusy={state.hasTag('busy')}
      confirm={() =>
        flow.send(isConflicting ? { type: 'conflicts.resolved', mode } : { type: 'copy.requested' })
      }
      cancel={() => flow.send({ type: 'copy.cancelled' })}
    >
      <CodeBlock>{describeRule(rule)}</CodeBlock>
      {isConflicting ? (
        <>
          <Paragraph role="alert">{words.conflict}</Paragraph>
          <RowsTable
            rows={conflicts}
            keyOf={({ old_rule }) => old_rule.id}
            columns={{
              [policyMessages.policy]: ({ policy_name }) => policy_name,
              [words.existing]: ({ old_rule }) => <ActionBadge action={old_rule.action} />,
              [words.incoming]: ({ new_rule }) => <ActionBadge action={new_rule.action} />,
            }}
          />
          <ChoiceField<ConflictMode>
            label={words.resolution}
            choices={choicesOf(words.modes)}
            value={mode}
            choose={setMode}
          />
        </>
      ) : (
        <>
          <PolicyChecklist
            except={[policyId]}
            values={targetIds}
            change={(ids) => flow.send({ type: 'targets.changed', targetIds: ids })}
          />
          {targetIds.length === 0 && <Muted>{words.noTargets}</Muted>}
          {failure && <Notice tone="error">{words.failed(describeCause(failure))}</Notice>}
        </>
      )}
    </Modal>
  );
}
