import { Checkbox } from '@fluentui/react-components';
import type { ReactElement } from 'react';
import type { RuleGroup } from '../../../api/policies/rule-groups';
import { ruleGroupLink } from '../../../machines/policies/links';
import { ruleGroupFormMachine } from '../../../machines/policies/rule-groups.machine';
import { ChoiceField, choicesOf } from '../../kit/choice-field';
import { Modal } from '../../kit/modal';
import { TextField } from '../../kit/text-field';
import { useServices } from '../../kit/use-flow';
import { useOwnForm } from '../../kit/use-form';
import { ruleGroupMessages as words } from './messages';

const { labels } = words;

export default function GroupDialog({
  group,
  close,
}: {
  group?: RuleGroup;
  close: () => void;
}): ReactElement {
  const { location } = useServices();
  const {
    id,
    name = '',
    description = '',
    rule_config_category = 'blocking',
    is_global = false,
  } = group ?? {};
  const { values, change, problemWith, modal } = useOwnForm(
    ruleGroupFormMachine,
    { id, name, description, rule_config_category, is_global },
    {
      close,
      success: () => words.saved,
      submitted: (saved) => location.push(ruleGroupLink(saved.id)),
    },
  );
  return (
    <Modal {...modal} title={group ? words.editTitle : words.create} confirmLabel={words.save}>
      {(['name', 'description'] as const).map((field) => (
        <TextField
          key={field}
          label={labels[field]}
          value={values[field]}
          change={(typed) => change({ [field]: typed })}
          problem={problemWith(field)}
        />
      ))}
      {!group?.rules.length && (
        <ChoiceField
          label={labels.category}
          choices={choicesOf(words.categories)}
          value={values.rule_config_category}
          choose={(category) => change({ rule_config_category: category })}
          problem={problemWith('rule_config_category')}
        />
      )}
      <Checkbox
        label={words.makeGlobal}
        checked={values.is_global}
        onChange={(_, { checked }) => change({ is_global: checked === true })}
      />
    </Modal>
  );
}
