import { useContext, type ReactElement } from 'react';
import {
  BASIC_PERMISSION,
  isOperatorPermission,
  spellOut,
  type Actions,
} from '../../api/access/role-rules';
import type { Override } from '../../api/access/roles';
import {
  overrideFormMachine,
  overrideMachine,
  permissionCatalogueMachine,
  type OverrideValues,
} from '../../machines/access/overrides.machine';
import { AccessContext } from '../kit/access';
import { CheckboxField } from '../kit/checkbox-field';
import { ChoiceField, choicesOf } from '../kit/choice-field';
import { DialogWhenLoaded } from '../kit/info-dialog';
import { Paragraph } from '../kit/layout';
import { Modal } from '../kit/modal';
import { Loaded } from '../kit/states';
import { useOwnForm } from '../kit/use-form';
import { useResource } from '../kit/use-resource';
import { roleMessages } from './messages';
import { ACTION_WORDS, describePermission } from './permission-words';

const { overrides: words, editor } = roleMessages;

interface OverrideDialogProps {
  override: OverrideValues;
  close: () => void;
}

export function OverrideDialog({ override, close }: OverrideDialogProps): ReactElement {
  const { values, change, problemWith, modal } = useOwnForm(overrideFormMachine, override, {
    close,
    success: () => editor.saved,
  });
  const held: readonly string[] = useContext(AccessContext).rights.permissions;
  const isNew = override.version === undefined;
  const isHeld = ({ child_urn, actions }: Actions): boolean =>
    spellOut([{ child_urn, actions }]).some(
      (one) => held.includes(one) && one !== BASIC_PERMISSION && !isOperatorPermission(one),
    );

  return (
    <Modal
      {...modal}
      title={isNew ? words.add : describePermission(override.child_urn)}
      confirmLabel={editor.save}
    >
      <Paragraph>{editor.hints.overrides}</Paragraph>
      <Loaded resource={useResource(permissionCatalogueMachine, undefined)}>
        {({ results }) => (
          <>
            {isNew && (
              <ChoiceField
                label={editor.permission}
                problem={problemWith('child_urn')}
                choices={[
                  { value: '', label: words.choose },
                  ...results
                    .filter(isHeld)
                    .map(({ child_urn }) => ({
                      value: child_urn,
                      label: describePermission(child_urn),
                    }))
                    .toSorted((a, b) => a.label.localeCompare(b.label)),
                ]}
                value={values.child_urn}
                choose={(child_urn) => change({ child_urn, actions: [] })}
              />
            )}
            {values.child_urn && (
              <CheckboxField<string>
                label={words.actions}
                problem={problemWith('actions')}
                choices={choicesOf(ACTION_WORDS).filter(({ value }) =>
                  results.some(
                    ({ child_urn, actions }) =>
                      child_urn === values.child_urn && actions.includes(value),
                  ),
                )}
                values={values.actions}
                change={(actions) => change({ actions })}
              />
            )}
          </>
        )}
      </Loaded>
    </Modal>
  );
}

export function SavedOverrideDialog({
  close,
  ...params
}: Pick<Override, 'urn' | 'child_urn'> & { close: () => void }): ReactElement {
  return (
    <DialogWhenLoaded
      title={describePermission(params.child_urn)}
      resource={useResource(overrideMachine, params)}
      close={close}
    >
      {(saved) => <OverrideDialog override={{ ...saved, ...params }} close={close} />}
    </DialogWhenLoaded>
  );
}
