import { Badge, Checkbox, Field } from '@fluentui/react-components';
import { Delete20Regular } from '@fluentui/react-icons';
import { useSelector } from '@xstate/react';
import type { ReactElement } from 'react';
import { styled } from 'styled-components';
import { removeImport, type RecordingImport } from '../../api/imports/imports';
import {
  importListMachine,
  removalMachine,
  type Removal,
} from '../../machines/imports/import-history.machine';
import { countLeftOut, importLink } from '../../machines/imports/summary-links';
import { ChangeButton } from '../kit/buttons';
import { formatNumber, revealControls } from '../kit/format';
import { JobNotice } from '../kit/job-notice';
import { Heading, Paragraph, Stack, Surface, TextLink, VisuallyHidden } from '../kit/layout';
import { kitMessages } from '../kit/messages';
import { Modal } from '../kit/modal';
import { SimpleTable } from '../kit/simple-table';
import { Loaded } from '../kit/states';
import { useFlow } from '../kit/use-flow';
import { useForm, type FormActor } from '../kit/use-form';
import { useResource } from '../kit/use-resource';
import { Time } from '../kit/values';
import { importMessages } from './messages';

const { history: words, removal: removalWords } = importMessages;

const STATUS_COLORS = {
  IMPORTING: 'brand',
  COMPLETED: 'success',
  FAILED: 'danger',
  REMOVING: 'informative',
} as const;

const Card = styled(Surface)`
  padding: 16px 20px;

  td {
    vertical-align: middle;
  }

  td:first-child {
    overflow-wrap: anywhere;
  }
`;

export function ImportHistory(): ReactElement {
  const list = useResource(importListMachine, undefined);
  const removal = useFlow(removalMachine, {
    describe: ({ answer }, { name }) =>
      answer?.status === 'COMPLETED'
        ? { message: removalWords.done(revealControls(name)), isError: false }
        : { message: answer?.errors ?? kitMessages.job.overdue, isError: true },
  });
  const state = useSelector(removal, ({ value }) => value);
  const form = useSelector(removal, ({ children }) => children.form);

  return (
    <Card as="section" aria-label={words.title}>
      <Stack>
        <Heading>{words.title}</Heading>
        <JobNotice state={state} working={removalWords.working} send={removal.send} />
        <Loaded resource={list}>
          {({ results }) =>
            results.length === 0 ? (
              <Paragraph>{words.none}</Paragraph>
            ) : (
              <HistoryTable
                imports={results}
                isBusy={state !== 'idle'}
                remove={(values) => removal.send({ type: 'action.requested', values })}
              />
            )
          }
        </Loaded>
      </Stack>
      {form && <RemovalDialog form={form} />}
    </Card>
  );
}

interface HistoryTableProps {
  imports: RecordingImport[];
  isBusy: boolean;
  remove: (subject: Removal) => void;
}

function HistoryTable({ imports, isBusy, remove }: HistoryTableProps): ReactElement {
  return (
    <SimpleTable>
      <thead>
        <tr>
          <th>{words.name}</th>
          <th>{words.status}</th>
          <th>{words.when}</th>
          <th>{words.by}</th>
          <th data-number>{words.records}</th>
          <th data-number>{words.leftOut}</th>
          <th>
            <VisuallyHidden>{words.actions}</VisuallyHidden>
          </th>
        </tr>
      </thead>
      <tbody>
        {imports.map(({ id, name, status, create_time, created_by, summary }) => (
          <tr key={id}>
            <td>
              <TextLink href={importLink(id)}>{revealControls(name)}</TextLink>
            </td>
            <td>
              <Badge appearance="tint" color={STATUS_COLORS[status]}>
                {words.statuses[status]}
              </Badge>
            </td>
            <td>
              <Time value={create_time} />
            </td>
            <td>{created_by}</td>
            <td data-number>{summary && formatNumber(summary.records)}</td>
            <td data-number>{summary && formatNumber(countLeftOut(summary))}</td>
            <td data-number>
              <ChangeButton
                requires={removeImport.access}
                appearance="subtle"
                size="small"
                icon={<Delete20Regular />}
                disabled={isBusy || status === 'IMPORTING'}
                onClick={() => remove({ id, name, summary, isUnderstood: !summary })}
              >
                {removalWords.button}
              </ChangeButton>
            </td>
          </tr>
        ))}
      </tbody>
    </SimpleTable>
  );
}

function RemovalDialog({ form }: { form: FormActor<Removal> }): ReactElement {
  const { values, change, problemWith, modal } = useForm(form);
  return (
    <Modal
      {...modal}
      title={removalWords.title(revealControls(values.name))}
      confirmLabel={removalWords.confirm}
    >
      <Paragraph>
        {values.summary ? removalWords.removes(values.summary) : removalWords.removesEntry}
      </Paragraph>
      {values.summary && (
        <>
          <Paragraph>{removalWords.others}</Paragraph>
          <Field validationMessage={problemWith('isUnderstood')}>
            <Checkbox
              label={removalWords.understood}
              checked={values.isUnderstood}
              onChange={(_, { checked }) => change({ isUnderstood: checked === true })}
            />
          </Field>
        </>
      )}
    </Modal>
  );
}
