import { Button, Spinner } from '@fluentui/react-components';
import { ArrowDownload20Regular } from '@fluentui/react-icons';
import { useSelector } from '@xstate/react';
import { lazy, Suspense, type ReactElement } from 'react';
import { MAX_EXPORT_ROWS } from '../../api/kit/export';
import {
  exportMachine,
  type ExportNews,
  type exportPollMachine,
  type ExportRequest,
} from '../../machines/kit/export.machine';
import type { Notification } from '../../machines/kit/services';
import { explainFailure } from './failures';
import { kitMessages } from './messages';
import { useFlow } from './use-flow';

const Modal = lazy(async () => ({ default: (await import('./modal')).Modal }));

const words = kitMessages.export;

interface ExportButtonProps extends ExportRequest {
  /** For a job with a schedule of its own. */
  poll?: typeof exportPollMachine;
}

/** Exports a list as it is filtered now, and says first if rows will be left out. */
export function ExportButton({ poll, ...request }: ExportButtonProps): ReactElement {
  const machine = poll ? exportMachine.provide({ actors: { poll } }) : exportMachine;
  const flow = useFlow(machine, { describe });
  const isBusy = useSelector(flow, (state) => state.hasTag('busy'));
  const isConfirming = useSelector(flow, (state) => state.matches('confirming'));
  return (
    <>
      <Button
        appearance="subtle"
        icon={isBusy ? <Spinner size="extra-tiny" /> : <ArrowDownload20Regular />}
        aria-label={words.button}
        title={words.button}
        disabledFocusable={isBusy || request.total === 0}
        onClick={() => flow.send({ type: 'export.requested', request })}
      />
      <Suspense>
        {isConfirming && (
          <Modal
            title={words.partTitle}
            confirmLabel={words.confirm(MAX_EXPORT_ROWS)}
            confirm={() => flow.send({ type: 'export.confirmed' })}
            cancel={() => flow.send({ type: 'export.cancelled' })}
          >
            {words.part(MAX_EXPORT_ROWS, request.total)}
          </Modal>
        )}
      </Suspense>
    </>
  );
}

function describe(news: ExportNews): Notification {
  if (news.kind !== 'failed')
    return { message: words[news.kind], isError: news.kind === 'timedOut' };
  const cause = news.failure ? explainFailure(news.failure).detail : news.reason;
  return { message: words.failed(cause ?? kitMessages.failures.tryLater), isError: true };
}
