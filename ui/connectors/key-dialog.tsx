import type { ReactElement } from 'react';
import type { IssuedKey } from '../../api/connectors/api-keys';
import {
  keyFormMachine,
  keyRolesMachine,
  type KeyValues,
} from '../../machines/connectors/api-keys.machine';
import { ChoiceField, choicesOf } from '../kit/choice-field';
import { Muted } from '../kit/layout';
import { Modal } from '../kit/modal';
import { Loaded } from '../kit/states';
import { TextField, textOf } from '../kit/text-field';
import { useOwnForm, type Form } from '../kit/use-form';
import { useResource } from '../kit/use-resource';
import { connectorMessages, roleName } from './messages';

const { keys: words, labels, types } = connectorMessages;

interface KeyDialogProps {
  values: KeyValues;
  show: (key: IssuedKey) => void;
  close: () => void;
}

export function KeyDialog({ values: initial, show, close }: KeyDialogProps): ReactElement {
  const isNew = initial.connectorId === undefined;
  const form = useOwnForm(keyFormMachine, initial, {
    close,
    success: () => words.saved,
    submitted: (key) => 'apiKey' in key && show(key),
  });
  const { values, change, modal } = form;
  return (
    <Modal {...modal} title={isNew ? words.add : words.editTitle} confirmLabel={words.save}>
      <TextField label={labels.name} {...textOf(form, 'name')} />
      <TextField label={labels.description} {...textOf(form, 'description')} />
      {isNew && (
        <ChoiceField
          label={labels.type}
          hint={words.typeHint}
          choices={choicesOf(types)}
          value={values.connectorType}
          choose={(connectorType) => change({ connectorType })}
        />
      )}
      {values.connectorType === 'CUSTOM' && <RoleField {...form} />}
      <TextField
        label={labels.addresses}
        hint={words.addressHint}
        {...textOf(form, 'authorizedIpAddresses')}
      />
    </Modal>
  );
}

function RoleField({ values, change, problemWith }: Form<KeyValues>): ReactElement {
  return (
    <Loaded resource={useResource(keyRolesMachine, undefined)}>
      {({ results }) => {
        const permissions = results.find(({ urn }) => urn === values.connectorRole)?.permissions;
        return (
          <>
            <ChoiceField
              label={labels.role}
              problem={problemWith('connectorRole')}
              choices={[
                { value: '', label: words.chooseRole },
                ...results.map(({ urn }) => ({ value: urn, label: roleName(urn) })),
              ]}
              value={values.connectorRole}
              choose={(connectorRole) => change({ connectorRole })}
            />
            {permissions && (
              <details>
                <summary>{words.permissions(permissions.length)}</summary>
                <Muted>{permissions.join(', ')}</Muted>
              </details>
            )}
          </>
        );
      }}
    </Loaded>
  );
}
