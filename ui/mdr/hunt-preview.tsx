import { Button, Spinner } from '@fluentui/react-components';
import { useSelector } from '@xstate/react';
import type { ReactElement, ReactNode } from 'react';
import type { ActorRefFrom, SnapshotFrom } from 'xstate';
import { MAX_HUNT_ALERTS } from '../../api/mdr/hunt-previews';
import type { huntPreviewMachine } from '../../machines/mdr/hunt-preview.machine';
import { isScopeComplete, scopeOf, type ScopeValues } from '../../machines/mdr/hunt-values';
import { Card } from '../kit/card';
import { formatNumber } from '../kit/format';
import { Muted, Row } from '../kit/layout';
import { FailureNotice, Notice } from '../kit/notice';
import { RowsTable } from '../kit/simple-table';
import { huntMessages } from './hunt-messages';

const { preview: words, labels } = huntMessages;

interface HuntPreviewProps {
  preview: ActorRefFrom<typeof huntPreviewMachine>;
  values: ScopeValues;
}

export function HuntPreview({ preview, values }: HuntPreviewProps): ReactElement {
  const state = useSelector(preview, (snapshot) => snapshot);
  const isComplete = isScopeComplete(values);
  const isRunning = state.matches('running');
  const start = state.matches('idle') ? words.start : words.again;
  const action = (
    <Button
      size="small"
      disabled={!isComplete}
      onClick={() =>
        preview.send(
          isRunning
            ? { type: 'preview.stopped' }
            : { type: 'preview.requested', scope: scopeOf(values) },
        )
      }
    >
      {isRunning ? words.stop : start}
    </Button>
  );
  const rows = state.context.stats?.org_status;

  return (
    <Card title={words.title} actions={action}>
      {state.matches('idle') && <Muted>{isComplete ? words.hint : words.incomplete}</Muted>}
      <Outcome state={state} />
      {rows && (
        <RowsTable
          rows={rows}
          keyOf={({ org_key }) => org_key}
          columns={{
            [labels.customer]: ({ org_name }) => org_name,
            [labels.matches]: ({ status, results_count }) =>
              status === 'COMPLETED' ? (
                formatNumber(results_count)
              ) : (
                <Muted>{words.statuses[isRunning ? status : 'CANCELLED']}</Muted>
              ),
          }}
        />
      )}
    </Card>
  );
}

function Outcome({ state }: { state: SnapshotFrom<typeof huntPreviewMachine> }): ReactNode {
  const { stats, failure } = state.context;
  if (state.matches('running')) {
    return (
      <Row role="status">
        <Spinner size="extra-tiny" aria-hidden />
        <Muted>{state.matches({ running: 'starting' }) ? words.starting : words.counting}</Muted>
      </Row>
    );
  }
  if (state.matches({ ended: 'timedOut' })) return <Notice tone="warning">{words.timedOut}</Notice>;
  if (state.matches({ ended: 'failed' })) {
    return failure ? (
      <FailureNotice failure={failure} />
    ) : (
      <Notice tone="error">{words.ended}</Notice>
    );
  }
  if (!stats) return null;
  const counts = stats.org_status.map(({ results_count }) => results_count);
  const isCapped = counts.some((count) => count > MAX_HUNT_ALERTS);
  const total = counts.reduce((sum, count) => sum + count, 0);
  return (
    <Notice tone={isCapped ? 'warning' : 'info'}>
      {words.total(total, counts.filter(Boolean).length, counts.length)} {isCapped && words.capped}
    </Notice>
  );
}
