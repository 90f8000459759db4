import { Checkbox } from '@fluentui/react-components';
import type { ReactElement } from 'react';
import {
  NEW_OVERRIDE,
  overrideFormMachine,
  type OverrideValues,
} from '../../machines/reputation/overrides.machine';
import { ChoiceField, choicesOf } from '../kit/choice-field';
import { describeCause } from '../kit/failures';
import { Paragraph } from '../kit/layout';
import { Modal } from '../kit/modal';
import { Notice } from '../kit/notice';
import { TextField } from '../kit/text-field';
import { useOwnForm } from '../kit/use-form';
import { ruleMessages } from '../policies/rules/messages';
import { reputationMessages } from './messages';

const { add: words, labels, lists, types } = reputationMessages;

type TextName = Exclude<
  keyof OverrideValues,
  'override_list' | 'override_type' | 'include_child_processes'
>;

interface OverrideDialogProps {
  /** For a page that is about one file. */
  sha256?: string;
  fileName?: string;
  close: () => void;
}

export default function OverrideDialog({
  sha256 = '',
  fileName = '',
  close,
}: OverrideDialogProps): ReactElement {
  const { values, change, problemWith, modal } = useOwnForm(
    overrideFormMachine,
    { ...NEW_OVERRIDE, sha256_hash: sha256, filename: fileName },
    { close, success: ({ override_list }) => words.success[override_list] },
  );
  const { override_list: list, override_type: type } = values;
  const text = (name: TextName, label: string, hint?: string): ReactElement => (
    <TextField
      label={label}
      hint={hint}
      value={values[name]}
      change={(typed) => change({ [name]: typed })}
      problem={problemWith(name)}
    />
  );
  return (
    <Modal
      {...modal}
      failure={undefined}
      title={sha256 ? words.forHash : words.button}
      confirmLabel={words.confirm[list]}
    >
      <ChoiceField
        label={labels.list}
        choices={choicesOf(lists)}
        value={list}
        choose={(override_list) => change({ override_list })}
      />
      {!sha256 && (
        <ChoiceField
          label={labels.type}
          choices={choicesOf(types)}
          value={type}
          choose={(override_type) => change({ override_type })}
        />
      )}
      {type === 'SHA256' && text('sha256_hash', labels.hash, words.hashHint)}
      {type === 'SHA256' && text('filename', labels.fileName)}
      {type === 'CERT' && text('signed_by', labels.signedBy)}
      {type === 'CERT' && text('certificate_authority', labels.authority, words.authorityHint)}
      {type === 'IT_TOOL' && text('path', labels.path, ruleMessages.pathHint)}
      {type === 'IT_TOOL' && list === 'WHITE_LIST' && (
        <Checkbox
          label={words.children}
          checked={values.include_child_processes}
          onChange={(_, { checked }) => change({ include_child_processes: checked === true })}
        />
      )}
      {text('description', labels.description)}
      <Paragraph>{words.effects[list]}</Paragraph>
      {modal.failure && <Notice tone="error">{words.failed(describeCause(modal.failure))}</Notice>}
    </Modal>
  );
}
