import type { ReactElement } from 'react';
import type { RuleTerms } from '../../../api/policies/rules';
import type { RuleChoices } from '../../../machines/policies/draft';
import { ChoiceField, choicesOf } from '../../kit/choice-field';
import { TextField } from '../../kit/text-field';
import { REPUTATION_CHOICES } from '../../reputation/reputation-choices';
import { ruleMessages as words } from './messages';

interface RuleFieldsProps {
  rule: RuleTerms;
  choices: RuleChoices;
  change: (changes: Partial<RuleTerms>) => void;
  hint?: string;
  problem?: string;
}

/** A rule that came through the API may have an action that the console does not offer, and keeps it. */
export function RuleFields({
  rule,
  choices,
  change,
  hint,
  problem,
}: RuleFieldsProps): ReactElement {
  const { type, value } = rule.application;
  const name = (named: string): void => change({ application: { type, value: named } });
  const label = words.valueLabels[type];
  return (
    <>
      <ChoiceField
        label={words.namedBy}
        choices={choicesOf(words.types)}
        value={type}
        choose={(chosen) =>
          change({
            application: { type: chosen, value: chosen === 'REPUTATION' ? 'NOT_LISTED' : '' },
          })
        }
      />
      {type === 'REPUTATION' ? (
        <ChoiceField<string>
          label={label}
          choices={REPUTATION_CHOICES}
          value={value}
          choose={name}
          problem={problem}
        />
      ) : (
        <TextField
          label={label}
          value={value}
          change={name}
          hint={type === 'NAME_PATH' ? hint : undefined}
          problem={problem}
        />
      )}
      <ChoiceField
        label={words.operation}
        choices={choices.operations.map((one) => ({ value: one, label: words.operations[one] }))}
        value={rule.operation}
        choose={(operation) => change({ operation })}
      />
      <ChoiceField
        label={words.action}
        choices={[...new Set([...choices.actions, rule.action])].map((one) => ({
          value: one,
          label: words.actions[one],
        }))}
        value={rule.action}
        choose={(action) => change({ action })}
      />
    </>
  );
}
