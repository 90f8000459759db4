import { Checkbox } from '@fluentui/react-components';
import type { ReactElement } from 'react';
import { FAULT_METHODS } from '../../api/lab/faults';
import {
  faultFormMachine,
  hasStatus,
  NEW_FAULT,
  replacesAnswer,
} from '../../machines/lab/faults.machine';
import { ChoiceField, choicesOf } from '../kit/choice-field';
import { FieldPair } from '../kit/layout';
import { Modal } from '../kit/modal';
import { TextField, textOf } from '../kit/text-field';
import { useOwnForm } from '../kit/use-form';
import { faultMessages as words } from './messages';

const { labels, hints } = words;

const METHODS = FAULT_METHODS.map((value) => ({
  value,
  label: value === 'ANY' ? words.anyMethod : value,
}));

export function FaultDialog({ close }: { close: () => void }): ReactElement {
  const form = useOwnForm(faultFormMachine, NEW_FAULT, { close });
  const { values, change } = form;
  return (
    <Modal {...form.modal} title={words.add} confirmLabel={words.add}>
      <TextField label={labels.path} hint={hints.path} {...textOf(form, 'path')} />
      <FieldPair>
        <ChoiceField
          label={labels.method}
          choices={METHODS}
          value={values.method}
          choose={(method) => change({ method })}
        />
        <ChoiceField
          label={labels.callers}
          choices={choicesOf(words.callers)}
          value={values.callers}
          choose={(callers) => change({ callers })}
        />
        <TextField label={labels.count} hint={hints.count} {...textOf(form, 'count')} />
        <TextField label={labels.percent} {...textOf(form, 'percent')} />
        <ChoiceField
          label={labels.kind}
          choices={choicesOf(words.kinds)}
          value={values.kind}
          choose={(kind) => change({ kind })}
        />
        <TextField label={labels.delay} {...textOf(form, 'delay_ms')} />
        {hasStatus(values.kind) && (
          <>
            <TextField label={labels.status} hint={hints.status} {...textOf(form, 'status')} />
            <TextField label={labels.retryAfter} {...textOf(form, 'retry_after_seconds')} />
          </>
        )}
      </FieldPair>
      {values.kind === 'STATUS' && (
        <TextField label={labels.code} hint={hints.code} {...textOf(form, 'error_code')} />
      )}
      {replacesAnswer(values.kind) && (
        <Checkbox
          label={labels.carriedOut}
          checked={values.is_carried_out}
          onChange={() => change({ is_carried_out: !values.is_carried_out })}
        />
      )}
    </Modal>
  );
}
