import { Checkbox } from '@fluentui/react-components';
import type { ReactElement } from 'react';
import type { GroupRule, RuleGroup } from '../../../api/policies/rule-groups';
import { blankRule, BLOCKING_CHOICES, PERMISSION_CHOICES } from '../../../machines/policies/draft';
import { groupRuleFormMachine } from '../../../machines/policies/rule-groups.machine';
import { Modal } from '../../kit/modal';
import { useOwnForm } from '../../kit/use-form';
import { ruleMessages } from '../rules/messages';
import { RuleFields } from '../rules/rule-fields';
import { ruleGroupMessages as words } from './messages';

interface GroupRuleDialogProps {
  group: RuleGroup;
  rule?: GroupRule;
  close: () => void;
}

export default function GroupRuleDialog({
  group,
  rule,
  close,
}: GroupRuleDialogProps): ReactElement {
  const choices = group.rule_config_category === 'blocking' ? BLOCKING_CHOICES : PERMISSION_CHOICES;
  const { values, change, problemWith, modal } = useOwnForm(
    groupRuleFormMachine,
    { ...blankRule(choices), apply_to_descendent_processes: false, ...rule, groupId: group.id },
    { close, success: () => words.rules.saved },
  );
  return (
    <Modal
      {...modal}
      title={rule ? words.rules.editTitle : words.rules.add}
      confirmLabel={words.save}
    >
      <RuleFields
        rule={values}
        choices={choices}
        change={change}
        hint={ruleMessages.pathHint}
        problem={problemWith('application')}
      />
      <Checkbox
        label={words.descends}
        checked={values.apply_to_descendent_processes}
        onChange={(_, { checked }) => change({ apply_to_descendent_processes: checked === true })}
      />
    </Modal>
  );
}
