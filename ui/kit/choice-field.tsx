import { Field, Select } from '@fluentui/react-components';
import type { ReactElement } from 'react';
import { revealControls } from './format';

interface ChoiceFieldProps<Value> {
  label: string;
  choices: readonly { value: Value; label: string }[];
  value: Value;
  choose: (value: Value) => void;
  hint?: string;
  problem?: string;
}

export function ChoiceField<Value>({
  label,
  choices,
  value,
  choose,
  hint,
  problem,
}: ChoiceFieldProps<Value>): ReactElement {
  return (
    <Field label={label} hint={hint} validationMessage={problem}>
      <Select
        value={choices.findIndex((choice) => choice.value === value)}
        onChange={({ target }) => {
          const chosen = choices[target.selectedIndex];
          if (chosen) choose(chosen.value);
        }}
      >
        {choices.map((choice, index) => (
          <option key={choice.label} value={index}>
            {revealControls(choice.label)}
          </option>
        ))}
      </Select>
    </Field>
  );
}

/** The choices of an enum, in the order of its words. */
export function choicesOf<Value extends string>(
  words: Record<Value, string>,
): { value: Value; label: string }[] {
  return (Object.keys(words) as Value[]).map((value) => ({ value, label: words[value] }));
}
