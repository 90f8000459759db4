import { Field, Input } from '@fluentui/react-components';
import { useSelector } from '@xstate/react';
import type { ReactElement } from 'react';
import { nameCheckMachine } from '../../machines/threat-tracer/name-check.machine';
import { useFlow } from '../kit/use-flow';
import { tracerMessages as words } from './messages';

interface NameFieldProps {
  ownId?: string;
  value: string | undefined;
  change: (name: string) => void;
  problem?: string;
}

export function NameField({ ownId, value = '', change, problem }: NameFieldProps): ReactElement {
  const check = useFlow(nameCheckMachine, { ownId, name: value });
  const verdict = useSelector(check, (state) => state.value);
  const fault = problem ?? (verdict === 'taken' ? words.details.nameTaken : undefined);
  // A blank keeps the line, so that the dialog does not jump while the name is typed.
  const assurance = verdict === 'free' ? words.details.nameFree : '\u00a0';
  return (
    <Field label={words.labels.name} validationMessage={fault} hint={fault ? undefined : assurance}>
      <Input
        autoComplete="off"
        value={value}
        onChange={(_, { value: name }) => {
          change(name);
          check.send({ type: 'name.typed', name });
        }}
      />
    </Field>
  );
}
