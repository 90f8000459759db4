import { useState, type ReactElement } from 'react';
import { offeredSubroles, previewRole, type RoleValues } from '../../machines/access/role-draft';
import { roleFormMachine, subrolesMachine } from '../../machines/access/roles.machine';
import { CheckboxField } from '../kit/checkbox-field';
import { FieldPair, Muted } from '../kit/layout';
import { Modal } from '../kit/modal';
import { FailureNotice } from '../kit/notice';
import { Tabs } from '../kit/tabs';
import { TextField, textOf } from '../kit/text-field';
import { useOwnForm } from '../kit/use-form';
import { useResource } from '../kit/use-resource';
import { roleMessages } from './messages';
import { PermissionMatrix, type Layer } from './permission-matrix';

const words = roleMessages.editor;

interface RoleDialogProps {
  values: RoleValues;

  close: () => void;
}

export function RoleDialog({ values: initial, close }: RoleDialogProps): ReactElement {
  const allSubroles = useResource(subrolesMachine, undefined);
  const known = allSubroles.data?.results ?? [];
  const form = useOwnForm(roleFormMachine, initial, { close, success: () => words.saved });
  const [layer, setLayer] = useState<Layer>('allowed');
  const { values, change, modal } = form;
  const subroles = offeredSubroles(values, known);
  const title = initial.urn
    ? roleMessages.editTitle(initial.name)
    : roleMessages.add(initial.isGlobal, initial.isSubrole);
  return (
    <Modal {...modal} isWide title={title} confirmLabel={words.save}>
      <FieldPair>
        <TextField label={words.name} {...textOf(form, 'name')} />
        <TextField label={words.desc} {...textOf(form, 'desc')} />
      </FieldPair>
      {allSubroles.failure && <FailureNotice failure={allSubroles.failure} />}
      {subroles.length > 0 && (
        <CheckboxField
          label={words.subroles}
          problem={form.problemWith('subroles')}
          choices={subroles.map(({ urn, name, disabled }) => ({
            value: urn,
            label: disabled ? words.disabled(name) : name,
          }))}
          values={values.subroles}
          change={(chosen) => change({ subroles: chosen })}
        />
      )}
      <Tabs labels={words.tabs} chosen={layer} choose={setLayer} />
      <Muted>{words.hints[layer]}</Muted>
      <PermissionMatrix
        layer={layer}
        values={values}
        result={previewRole(values, known).allowed}
        change={change}
      />
    </Modal>
  );
}
