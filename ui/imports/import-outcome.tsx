import { Button, Field, ProgressBar } from '@fluentui/react-components';
import { useSelector } from '@xstate/react';
import type { ReactNode } from 'react';
import type { ActorRefFrom } from 'xstate';
import { nameFor } from '../../api/kit/files';
import type { importMachine } from '../../machines/imports/import.machine';
import { explainFailure, splitSupportMarker } from '../kit/failures';
import { revealControls } from '../kit/format';
import { kitMessages } from '../kit/messages';
import { Notice } from '../kit/notice';
import { ImportSummaryCard } from './import-summary';
import { importMessages as words } from './messages';

/** How the import that was started on this page is going, or how it ended. */
export function ImportOutcome({ actor }: { actor: ActorRefFrom<typeof importMachine> }): ReactNode {
  const state = useSelector(actor, (snapshot) => snapshot);
  const { files, job, failure } = state.context;
  const name = revealControls(nameFor(files));

  if (!state.matches('ready')) {
    return (
      <Field
        label={job ? words.importing(name) : words.uploading(name)}
        hint={job && words.progress(job.progress.num_completed)}
      >
        <ProgressBar thickness="large" value={job?.progress.num_completed} max={100} />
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
        <strong>{job && failure ? words.lostTrack(name) : words.notImported(name)}</strong>{' '}
        {revealControls(cause ?? '')}
      </Notice>
    );
  }
  if (!job?.result || !('records' in job.result)) return null;
  return <ImportSummaryCard id={job.id} title={words.summary.title(name)} summary={job.result} />;
}
