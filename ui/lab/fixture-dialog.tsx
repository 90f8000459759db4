import type { ReactElement } from 'react';
import { ALERT_TYPES } from '../../api/alerts/alerts';
import { DEPLOYMENT_TYPES, OPERATING_SYSTEMS } from '../../api/inventory/devices';
import {
  fixtureFormMachine,
  NEW_FIXTURE,
  type FixtureValues,
} from '../../machines/lab/fixtures.machine';
import { alertFieldWords } from '../alerts/messages';
import { inventoryFieldWords } from '../inventory/messages';
import { ChoiceField } from '../kit/choice-field';
import { valueLabelOf, type FieldWords } from '../kit/field-words';
import { FieldPair } from '../kit/layout';
import { Modal } from '../kit/modal';
import { TextField, textOf } from '../kit/text-field';
import { useOwnForm } from '../kit/use-form';
import { SEVERITY_CHOICES } from '../kit/values';
import { controlMessages as words } from './messages';

const { labels } = words;

function choicesIn<Value extends string>(
  fieldWords: FieldWords,
  field: string,
  values: readonly Value[],
): { value: Value; label: string }[] {
  return values.map((value) => ({ value, label: valueLabelOf(fieldWords, field, value) }));
}

interface FixtureDialogProps {
  kind: FixtureValues['kind'];
  close: () => void;
}

export function FixtureDialog({ kind, close }: FixtureDialogProps): ReactElement {
  const form = useOwnForm(
    fixtureFormMachine,
    { ...NEW_FIXTURE, kind },
    { close, success: () => words.created[kind] },
  );
  const { values, change } = form;
  return (
    <Modal {...form.modal} title={words.create[kind]} confirmLabel={words.create[kind]}>
      <TextField
        label={labels.device}
        hint={kind === 'device' ? undefined : words.deviceHint}
        {...textOf(form, 'device_name')}
      />
      {kind === 'device' && (
        <FieldPair>
          <ChoiceField
            label={labels.os}
            choices={choicesIn(inventoryFieldWords, 'os', OPERATING_SYSTEMS)}
            value={values.os}
            choose={(os) => change({ os })}
          />
          <ChoiceField
            label={labels.deployment}
            choices={choicesIn(inventoryFieldWords, 'deployment_type', DEPLOYMENT_TYPES)}
            value={values.deployment_type}
            choose={(deployment_type) => change({ deployment_type })}
          />
        </FieldPair>
      )}
      {kind === 'process' && (
        <>
          <TextField label={labels.path} {...textOf(form, 'process_name')} />
          <TextField label={labels.cmdline} {...textOf(form, 'process_cmdline')} />
        </>
      )}
      {kind === 'alert' && (
        <>
          <TextField label={labels.reason} {...textOf(form, 'reason')} />
          <FieldPair>
            <ChoiceField
              label={labels.type}
              choices={choicesIn(alertFieldWords, 'type', ALERT_TYPES)}
              value={values.type}
              choose={(type) => change({ type })}
            />
            <ChoiceField
              label={labels.severity}
              choices={SEVERITY_CHOICES}
              value={values.severity}
              choose={(severity) => change({ severity })}
            />
          </FieldPair>
        </>
      )}
    </Modal>
  );
}
