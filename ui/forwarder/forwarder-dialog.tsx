import { Checkbox } from '@fluentui/react-components';
import type { ReactElement } from 'react';
import {
  bucketField,
  forwarderFormMachine,
  versionsMachine,
  type ForwarderValues,
} from '../../machines/forwarder/forwarders.machine';
import { ChoiceField, choicesOf } from '../kit/choice-field';
import { FieldPair } from '../kit/layout';
import { Modal } from '../kit/modal';
import { TextField, textOf } from '../kit/text-field';
import { useOwnForm, type Form } from '../kit/use-form';
import { useResource } from '../kit/use-resource';
import { FilterFields } from './filter-fields';
import { forwarderMessages as words, reworded } from './messages';

const { labels } = words;

export function ForwarderDialog({
  values: initial,
  close,
}: {
  values: ForwarderValues;
  close: () => void;
}): ReactElement {
  const form = useOwnForm(forwarderFormMachine, initial, { close, success: () => words.saved });
  const { values, change, modal } = form;
  const isNew = values.id === undefined;
  const bucket = bucketField(values);
  return (
    <Modal
      {...modal}
      isWide
      failure={reworded(modal.failure, values[bucket])}
      title={isNew ? words.add : words.editTitle}
      confirmLabel={words.save}
    >
      <FieldPair>
        <TextField label={labels.name} {...textOf(form, 'name')} />
        {isNew && (
          <>
            <ChoiceField
              label={labels.type}
              choices={choicesOf(words.types)}
              value={values.type}
              choose={(type) => change({ type, version_constraint: '', filters: [] })}
            />
            <ChoiceField
              label={labels.destination}
              choices={choicesOf(words.destinations)}
              value={values.destination}
              choose={(destination) => change({ destination })}
            />
          </>
        )}
        <VersionField key={values.type} {...form} />
        <TextField label={labels[bucket]} {...textOf(form, bucket)} />
        <TextField label={labels.prefix} {...textOf(form, 's3_prefix')} />
      </FieldPair>
      {isNew && (
        <Checkbox
          label={words.includeStored}
          checked={values.include_stored}
          onChange={(_, { checked }) => change({ include_stored: checked === true })}
        />
      )}
      {values.type !== 'alert' && <FilterFields {...form} />}
    </Modal>
  );
}

function VersionField({
  values: { type, version_constraint },
  change,
  problemWith,
}: Form<ForwarderValues>): ReactElement {
  const { data, failure } = useResource(versionsMachine, type);
  const offered = new Set([version_constraint, ...(data?.versions ?? [])]);
  return (
    <ChoiceField
      label={labels.version}
      problem={failure ? words.noVersions : problemWith('version_constraint')}
      choices={[...offered].map((value) => ({
        value,
        label: value || words.defaultVersion(data?.default_version ?? '…'),
      }))}
      value={version_constraint}
      choose={(chosen) => change({ version_constraint: chosen })}
    />
  );
}
