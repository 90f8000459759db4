import { Button } from '@fluentui/react-components';
import { lazy, Suspense, useState, type ReactElement, type ReactNode } from 'react';
import { startRuleTest } from '../../../api/policies/rule-tests';
import { isBlocking, isValidApplication, type RuleTerms } from '../../../api/policies/rules';
import { useCan } from '../../kit/access';
import { Mono } from '../../kit/layout';
import { StatusBadge } from '../../kit/values';
import { describeApplication, ruleMessages as words } from './messages';

const RuleTestDialog = lazy(() => import('./rule-test-dialog'));

export function ActionBadge({ action }: Pick<RuleTerms, 'action'>): ReactElement {
  return (
    <StatusBadge tone={isBlocking(action) ? 'bad' : 'good'}>{words.actions[action]}</StatusBadge>
  );
}

/** The first columns of any table of rules. */
export const ruleColumns: Record<string, (rule: RuleTerms) => ReactNode> = {
  [words.application]: ({ application }) =>
    application.type === 'NAME_PATH' ? (
      <Mono style={{ overflowWrap: 'anywhere' }}>{describeApplication(application)}</Mono>
    ) : (
      describeApplication(application)
    ),
  [words.operation]: ({ operation }) => words.operations[operation],
  [words.action]: ({ action }) => <ActionBadge action={action} />,
};

/** A test changes nothing, so it is open to readers and in read-only mode. */
export function TestButton({ rule, policyId }: { rule: RuleTerms; policyId?: number }): ReactNode {
  const [isOpen, setOpen] = useState(false);
  if (!useCan(startRuleTest.access)) return null;
  return (
    <>
      <Button
        size="small"
        appearance="subtle"
        disabled={!isValidApplication(rule.application)}
        onClick={() => setOpen(true)}
      >
        {words.test.button}
      </Button>
      <Suspense>
        {isOpen && <RuleTestDialog rule={rule} policyId={policyId} close={() => setOpen(false)} />}
      </Suspense>
    </>
  );
}
