import { Button, Checkbox, Field, Input, ProgressBar } from '@fluentui/react-components';
import { useSelector } from '@xstate/react';
import type { ReactElement, ReactNode } from 'react';
import { styled } from 'styled-components';
import type { ActorRefFrom } from 'xstate';
import { importSigmaRules, type SigmaOutcome } from '../../api/sigma/sigma';
import { MAX_WATCHLIST_NAME_LENGTH } from '../../api/watchlists/watchlists';
import { linkTo } from '../../machines/kit/search-page';
import { sigmaImportMachine, type SigmaOptions } from '../../machines/sigma/sigma-import.machine';
import { LinkButton } from '../kit/buttons';
import { FileChooser } from '../kit/file-chooser';
import { revealControls } from '../kit/format';
import { Muted, Row } from '../kit/layout';
import { kitMessages } from '../kit/messages';
import { Modal } from '../kit/modal';
import { Notice } from '../kit/notice';
import { SimpleTable } from '../kit/simple-table';
import { useFlow } from '../kit/use-flow';
import { sigmaMessages as words } from './messages';

interface FlowProps {
  flow: ActorRefFrom<typeof sigmaImportMachine>;
}

const Scrolling = styled.div`
  max-height: 300px;
  overflow: auto;
  overflow-wrap: anywhere;

  td {
    width: 50%;
  }
`;

export default function SigmaDialog({ close }: { close: () => void }): ReactElement {
  const flow = useFlow(sigmaImportMachine, {});
  const outcome = useSelector(flow, ({ context }) => context.outcome);
  const failure = useSelector(flow, ({ context }) => context.failure);
  return (
    <Modal title={words.title} confirmLabel={kitMessages.close} confirm={close} failure={failure}>
      {outcome ? <Outcome flow={flow} outcome={outcome} /> : <Choices flow={flow} />}
    </Modal>
  );
}

function Choices({ flow }: FlowProps): ReactElement {
  const { watchlist, evaluate } = useSelector(flow, ({ context }) => context.options);
  const isBusy = useSelector(flow, (state) => state.matches('converting'));
  const change = (options: Partial<SigmaOptions>): void =>
    flow.send({ type: 'options.changed', options });
  return (
    <>
      <Field label={words.watchlist} hint={words.watchlistHint}>
        <Input
          value={watchlist}
          maxLength={MAX_WATCHLIST_NAME_LENGTH}
          onChange={(_, { value }) => change({ watchlist: value })}
          // Enter would press the dialog's one button, which closes it.
          onKeyDown={(event) => event.key === 'Enter' && event.preventDefault()}
        />
      </Field>
      <Checkbox
        label={words.evaluate}
        checked={evaluate}
        onChange={(_, { checked }) => change({ evaluate: checked === true })}
      />
      <FileChooser
        title={words.drop}
        detail={words.formats}
        requires={importSigmaRules.access}
        isDisabled={isBusy}
        receive={(files) => flow.send({ type: 'files.chosen', files })}
      />
      {isBusy && <ProgressBar aria-label={words.converting} />}
    </>
  );
}

function Outcome({ flow, outcome }: FlowProps & { outcome: SigmaOutcome }): ReactElement {
  const { watchlist_id: id, reports, rejected } = outcome;
  return (
    <>
      <Notice tone={rejected.length > 0 ? 'warning' : 'success'}>
        {words.converted(reports.length, rejected.length)}
      </Notice>
      <Evaluation flow={flow} />
      {id !== null && reports.length > 0 && (
        <Row>
          <LinkButton to={`/enforce/watchlists/${encodeURIComponent(id)}`}>
            {words.openWatchlist}
          </LinkButton>
          <LinkButton to={linkTo('/alerts', { criteria: { watchlists_id: [id] } })}>
            {words.viewAlerts}
          </LinkButton>
        </Row>
      )}
      {rejected.length > 0 && <Refused rejected={rejected} />}
    </>
  );
}

function Evaluation({ flow }: FlowProps): ReactNode {
  const state = useSelector(flow, ({ value }) => value);
  const job = useSelector(flow, ({ context }) => context.job);
  if (state === 'evaluating') {
    return (
      <Field label={words.evaluating}>
        <ProgressBar
          value={job?.progress.num_completed || undefined}
          max={job?.progress.num_total}
        />
      </Field>
    );
  }
  if (state === 'overdue') {
    const recheck = (
      <Button size="small" onClick={() => flow.send({ type: 'job.rechecked' })}>
        {kitMessages.job.recheck}
      </Button>
    );
    return (
      <Notice tone="warning" actions={recheck}>
        {kitMessages.job.overdue}
      </Notice>
    );
  }
  if (job?.errors) return <Notice tone="error">{words.notEvaluated(job.errors)}</Notice>;
  return (
    job?.result &&
    'hits' in job.result && (
      <Notice tone="info">{words.evaluated(job.result.hits, job.result.alerts)}</Notice>
    )
  );
}

function Refused({ rejected }: Pick<SigmaOutcome, 'rejected'>): ReactElement {
  return (
    <Scrolling role="region" aria-label={words.refused} tabIndex={0}>
      <SimpleTable>
        <thead>
          <tr>
            <th>{words.rule}</th>
            <th>{words.reason}</th>
          </tr>
        </thead>
        <tbody>
          {rejected.map(({ title, reason, file, line }, index) => (
            <tr key={index}>
              <td>
                <div>{revealControls(title)}</div>
                <Muted>{revealControls(words.place(file, line))}</Muted>
              </td>
              <td>{revealControls(reason)}</td>
            </tr>
          ))}
        </tbody>
      </SimpleTable>
    </Scrolling>
  );
}
