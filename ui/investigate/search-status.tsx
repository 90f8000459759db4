// What Investigate shows when its jobs have not simply finished.
import { Button, Spinner } from '@fluentui/react-components';
import { ArrowUpload24Regular, Clock24Regular, RecordStop24Regular } from '@fluentui/react-icons';
import type { ReactElement, ReactNode } from 'react';
import type { ActorRefFrom, SnapshotFrom } from 'xstate';
import { importRecording } from '../../api/imports/imports';
import type { ResultType } from '../../api/investigate/result-types';
import type { investigateMachine } from '../../machines/investigate/investigate.machine';
import type { Failure } from '../../machines/kit/failure';
import { useCan } from '../kit/access';
import { LinkButton } from '../kit/buttons';
import { FacetFailure } from '../kit/facets';
import { Muted, Stack } from '../kit/layout';
import { kitMessages } from '../kit/messages';
import { Notice } from '../kit/notice';
import { EmptyState } from '../kit/states';
import { investigateMessages as words, RESULT_WORDS } from './messages';

export interface Search {
  state: SnapshotFrom<typeof investigateMachine>;
  send: ActorRefFrom<typeof investigateMachine>['send'];
}

/** With rows it is a notice above them, and without it stands in their place. */
export function interruptionOf({ state, send }: Search): {
  notice?: ReactNode;
  placeholder?: ReactNode;
} {
  if (state.matches({ searching: { rows: { polling: 'runningLong' } } })) {
    return { notice: <Notice tone="info">{words.runningLong}</Notice> };
  }
  const isCancelled = state.matches('cancelled');
  if (!isCancelled && !state.matches({ searching: { rows: 'timedOut' } })) return {};

  const title = isCancelled ? words.cancelled : words.timedOut;
  const detail = isCancelled ? undefined : words.timedOutDetail;
  const action = (
    <Button
      size="small"
      onClick={() => send({ type: isCancelled ? 'refresh.requested' : 'searchJob.resumed' })}
    >
      {isCancelled ? words.runAgain : words.keepWaiting}
    </Button>
  );
  if (state.context.page?.results.length) {
    const notice = (
      <Notice tone="warning" actions={action}>
        {title}. {detail}
      </Notice>
    );
    return { notice };
  }
  const placeholder = (
    <EmptyState
      icon={isCancelled ? <RecordStop24Regular /> : <Clock24Regular />}
      title={title}
      detail={detail}
    >
      {action}
    </EmptyState>
  );
  return { placeholder };
}

export function FacetStatus({ state, send }: Search): ReactNode {
  if (state.matches({ searching: { facets: 'failed' } })) {
    return <FacetFailure retry={() => send({ type: 'refresh.requested' })} />;
  }
  if (state.matches({ searching: { facets: 'timedOut' } })) {
    return (
      <Stack $gap={4}>
        <Muted>{words.facetsTimedOut}</Muted>
        <Button size="small" onClick={() => send({ type: 'facetJob.resumed' })}>
          {words.keepCounting}
        </Button>
      </Stack>
    );
  }
  const isSettled =
    state.matches({ searching: { facets: 'complete' } }) || state.matches('cancelled');
  return !isSettled && <Spinner size="tiny" aria-label={kitMessages.loading} />;
}

export function NoResults({ type }: { type: ResultType }): ReactElement {
  const canImport = useCan(importRecording.access);
  return (
    <EmptyState
      icon={<ArrowUpload24Regular />}
      title={words.empty(type)}
      detail={RESULT_WORDS[type].empty}
    >
      {canImport && <LinkButton to="/imports">{words.importRecording}</LinkButton>}
    </EmptyState>
  );
}

/** A refusal reads by its error code if that is known, and otherwise by its own message. */
export function withSupportHint(failure: Failure): Failure {
  if (failure.reason !== undefined) return failure;
  return {
    ...failure,
    message: words.supportHint(words.errors.get(failure.code) ?? failure.message),
  };
}
