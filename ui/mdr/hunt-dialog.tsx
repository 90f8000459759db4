import { Checkbox, Field, Radio, RadioGroup } from '@fluentui/react-components';
import type { ReactElement } from 'react';
import { huntPreviewMachine } from '../../machines/mdr/hunt-preview.machine';
import { HUNT_WINDOWS, type HuntValues } from '../../machines/mdr/hunt-values';
import { huntFeedMachine } from '../../machines/mdr/hunts.machine';
import { feedListMachine } from '../../machines/watchlists/watchlists.machine';
import { ChoiceField } from '../kit/choice-field';
import { FieldPair, Stack } from '../kit/layout';
import { Modal } from '../kit/modal';
import { Loaded } from '../kit/states';
import { TextField } from '../kit/text-field';
import { useFlow } from '../kit/use-flow';
import { useForm, type Form, type FormActor } from '../kit/use-form';
import { useResource } from '../kit/use-resource';
import { SEVERITY_CHOICES } from '../kit/values';
import { CustomerPicker } from './customer-picker';
import { NoteField } from './fields';
import { describeTimeframe, huntMessages } from './hunt-messages';
import { HuntPreview } from './hunt-preview';
import { queueMessages } from './messages';

const { form: words, labels } = huntMessages;

const UNCHOSEN = { value: '', label: queueMessages.labels.choose };
const WINDOWS = HUNT_WINDOWS.map((value) => ({ value, label: describeTimeframe(value) }));

export default function HuntDialog({
  form: actor,
}: {
  form: FormActor<HuntValues, string>;
}): ReactElement {
  // It stops with the dialog, which cancels its job.
  const preview = useFlow(huntPreviewMachine, {});
  const plain = useForm<HuntValues, string>(actor);
  const form: Form<HuntValues> = {
    ...plain,
    change(edit) {
      preview.send({ type: 'form.edited', edit });
      plain.change(edit);
    },
  };
  const { values, change, problemWith } = form;

  return (
    <Modal {...form.modal} isWide title={words.title} confirmLabel={words.confirm}>
      <FieldPair>
        <Stack>
          <TextField
            label={labels.name}
            value={values.name}
            change={(name) => change({ name })}
            problem={problemWith('name')}
          />
          <Field label={words.source}>
            <RadioGroup
              layout="horizontal"
              value={values.source}
              onChange={(_, { value }) => change({ source: value === 'ioc' ? 'ioc' : 'report' })}
            >
              <Radio value="report" label={words.sources.report} />
              <Radio value="ioc" label={words.sources.ioc} />
            </RadioGroup>
          </Field>
          {values.source === 'report' ? (
            <ReportFields form={form} />
          ) : (
            <>
              <NoteField form={form} name="ioc" label={labels.ioc} hint={words.iocHint} />
              <ChoiceField
                label={labels.severity}
                choices={SEVERITY_CHOICES}
                value={values.severity}
                choose={(severity) => change({ severity })}
              />
            </>
          )}
          <ChoiceField
            label={labels.timeframe}
            choices={WINDOWS}
            value={values.searchWindow}
            choose={(searchWindow) => change({ searchWindow })}
          />
          <CustomerPicker form={form} />
        </Stack>
        <Stack>
          <NoteField form={form} name="description" label={words.description} />
          <NoteField form={form} name="internalNote" label={queueMessages.labels.internalNote} />
          <Checkbox
            label={words.appliesRules}
            checked={values.appliesRules}
            onChange={() => change({ appliesRules: !values.appliesRules })}
          />
          <HuntPreview preview={preview} values={values} />
        </Stack>
      </FieldPair>
    </Modal>
  );
}

function ReportFields({ form }: { form: Form<HuntValues> }): ReactElement {
  const {
    values: { feedId },
    change,
    problemWith,
  } = form;
  return (
    <Loaded resource={useResource(feedListMachine, undefined)}>
      {({ results }) => (
        <>
          <ChoiceField
            label={words.feed}
            choices={[UNCHOSEN, ...results.map(({ id, name }) => ({ value: id, label: name }))]}
            value={feedId}
            choose={(id) => change({ feedId: id, reportId: '' })}
            problem={feedId ? undefined : problemWith('reportId')}
          />
          {feedId && <ReportField key={feedId} form={form} />}
        </>
      )}
    </Loaded>
  );
}

function ReportField({
  form: { values, change, problemWith },
}: {
  form: Form<HuntValues>;
}): ReactElement {
  return (
    <Loaded resource={useResource(huntFeedMachine, { feed_id: values.feedId })}>
      {({ reports }) => (
        <ChoiceField
          label={labels.report}
          choices={[UNCHOSEN, ...reports.map(({ id, title }) => ({ value: id, label: title }))]}
          value={values.reportId}
          choose={(reportId) =>
            change({
              reportId,
              name: values.name || (reports.find(({ id }) => id === reportId)?.title ?? ''),
            })
          }
          hint={reports.find(({ id }) => id === values.reportId)?.description}
          problem={problemWith('reportId')}
        />
      )}
    </Loaded>
  );
}
