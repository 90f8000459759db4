import { Button, Checkbox, Field, ProgressBar } from '@fluentui/react-components';
import { ArrowUpload24Regular } from '@fluentui/react-icons';
import { useSelector } from '@xstate/react';
import { useRef, type ReactElement, type ReactNode } from 'react';
import { styled } from 'styled-components';
import type { ActorRefFrom } from 'xstate';
import { importRecording } from '../../api/imports/imports';
import { importMachine } from '../../machines/imports/import.machine';
import { useIsReadOnly } from '../kit/access';
import { ChangeButton } from '../kit/buttons';
import { DropZone } from '../kit/drop-zone';
import { explainFailure, splitSupportMarker } from '../kit/failures';
import { revealControls } from '../kit/format';
import { Stack } from '../kit/layout';
import { kitMessages } from '../kit/messages';
import { Notice } from '../kit/notice';
import { Page } from '../kit/page';
import { EmptyState } from '../kit/states';
import { useFlow, useServices } from '../kit/use-flow';
import { ImportSummaryCard } from './import-summary';
import { importMessages as words } from './messages';

const Column = styled(Stack)`
  max-width: 880px;
`;

export default function ImportPage(): ReactElement {
  const actor = useFlow(importMachine, {});
  const isReady = useSelector(actor, (state) => state.matches('ready'));
  const shiftToNow = useSelector(actor, ({ context }) => context.shiftToNow);
  const isDisabled = useIsReadOnly() || !isReady;
  const { notifications } = useServices();
  const picker = useRef<HTMLInputElement>(null);

  function receive([file, another]: File[]): void {
    if (another) notifications.send({ message: words.oneAtATime, isError: true });
    else if (file)
      actor.send({
        type: 'file.chosen',
        file: { name: file.name, size: file.size, content: file },
      });
  }

  return (
    <Page title={words.title}>
      <Column>
        <DropZone isDisabled={isDisabled} receive={receive}>
          <EmptyState icon={<ArrowUpload24Regular />} title={words.drop} detail={words.formats}>
            <ChangeButton
              requires={importRecording.access}
              disabled={!isReady}
              onClick={() => picker.current?.click()}
            >
              {words.choose}
            </ChangeButton>
          </EmptyState>
        </DropZone>
        <input
          ref={picker}
          type="file"
          hidden
          aria-label={words.choose}
          onChange={({ target }) => {
            receive([...(target.files ?? [])]);
            // So that choosing the same file again is still a change.
            target.value = '';
          }}
        />
        <Checkbox
          label={words.shift}
          checked={shiftToNow}
          disabled={isDisabled}
          onChange={(_, { checked }) =>
            actor.send({ type: 'shift.changed', shiftToNow: checked === true })
          }
        />
        <Outcome actor={actor} />
      </Column>
    </Page>
  );
}

function Outcome({ actor }: { actor: ActorRefFrom<typeof importMachine> }): ReactNode {
  const state = useSelector(actor, (snapshot) => snapshot);
  const { file, job, failure } = state.context;
  const name = revealControls(file?.name ?? '');

  if (!state.matches('ready')) {
    const { num_completed: read = 0, num_total: total = 0 } = job?.progress ?? {};
    return (
      <Field
        label={job ? words.importing(name) : words.uploading(name)}
        hint={job && words.progress(read, total)}
      >
        <ProgressBar thickness="large" value={job && read} max={total || undefined} />
      </Field>
    );
  }
  if (state.matches({ ready: 'overdue' })) {
    const recheck = (
      <Button size="small" onClick={() => actor.send({ type: 'job.rechecked' })}>
        {kitMessages.job.recheck}
      </Button>
    );
    return (
      <Notice tone="warning" actions={recheck}>
        {kitMessages.job.overdue}
      </Notice>
    );
  }
  if (state.matches({ ready: 'tooLarge' }))
    return <Notice tone="error">{words.tooLarge(name)}</Notice>;
  if (state.matches({ ready: 'failed' })) {
    const cause = failure ? splitSupportMarker(explainFailure(failure).detail).text : job?.errors;
    return (
      <Notice tone="error">
        <strong>{job && failure ? words.lostTrack(name) : words.notImported(name)}</strong> {cause}
      </Notice>
    );
  }
  return (
    job?.result && 'records' in job.result && <ImportSummaryCard name={name} summary={job.result} />
  );
}
