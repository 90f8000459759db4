import { Field, Textarea } from '@fluentui/react-components';
import type { ReactElement } from 'react';
import type { GraphHeading } from '../../api/threat-tracer/graphs';
import { detailsOf, graphDetailsMachine } from '../../machines/threat-tracer/graphs.machine';
import { FieldPair } from '../kit/layout';
import { Modal } from '../kit/modal';
import { TextField, textOf } from '../kit/text-field';
import { TimeRangePicker } from '../kit/time-range-picker';
import { useOwnForm } from '../kit/use-form';
import { tracerMessages, type Wording } from './messages';
import { NameField } from './name-field';

const { details: words, labels } = tracerMessages;

interface DetailsDialogProps {
  wording: Wording;
  /** Absent for a new graph. */
  graph?: GraphHeading;
  created?: (graph: GraphHeading) => void;
  close: () => void;
}

export function DetailsDialog({
  wording,
  graph,
  created,
  close,
}: DetailsDialogProps): ReactElement {
  const form = useOwnForm(graphDetailsMachine, detailsOf(graph), {
    close,
    submitted: created,
    success: graph && (() => words.saved),
  });
  const { values, change, problemWith } = form;
  return (
    <Modal
      {...form.modal}
      title={graph ? wording.edit : wording.create}
      confirmLabel={graph ? words.save : words.create}
    >
      <NameField ownId={graph?.id} {...textOf(form, 'name')} />
      <Field label={labels.description} validationMessage={problemWith('description')}>
        <Textarea
          rows={3}
          resize="vertical"
          value={values.description}
          onChange={(_, { value }) => change({ description: value })}
        />
      </Field>
      <FieldPair>
        {/* The picker's own form would otherwise submit this one, through its portal. */}
        <Field
          label={labels.timeFrame}
          hint={words.timeFrameHint}
          onSubmit={(event) => event.stopPropagation()}
        >
          <TimeRangePicker time={values.time} choose={(time) => change({ time })} />
        </Field>
        <TextField
          label={labels.threshold}
          hint={words.thresholdHint}
          {...textOf(form, 'threshold')}
        />
      </FieldPair>
    </Modal>
  );
}
