import { ProgressBar } from '@fluentui/react-components';
import { Delete24Regular } from '@fluentui/react-icons';
import { useSelector } from '@xstate/react';
import type { ReactElement, ReactNode } from 'react';
import { styled } from 'styled-components';
import { useParams } from 'wouter';
import {
  DEVICE_STATUSES,
  deleteRun,
  stopRun,
  type DeviceStatus,
  type Run,
} from '../../api/live-query/runs';
import {
  countAnswered,
  HISTORY_PATH,
  RUN_TABS,
  runLink,
  runsOfTemplateLink,
} from '../../machines/live-query/pages';
import { fromEarlierRun } from '../../machines/live-query/query-values';
import { runDeletion, runStop, templateMachine } from '../../machines/live-query/reference.machine';
import { runMachine } from '../../machines/live-query/run.machine';
import { LinkButton } from '../kit/buttons';
import { ConfirmButton } from '../kit/dialog-button';
import { formatDateTime, formatNumber } from '../kit/format';
import { CodeBlock, Muted, Row, Stack, Surface, TextLink } from '../kit/layout';
import { Page } from '../kit/page';
import { PageTabs } from '../kit/page-tabs';
import { describeSchedule } from '../kit/schedule-messages';
import { EmptyState, FailureState, LoadingState } from '../kit/states';
import { useFlow } from '../kit/use-flow';
import { useResource } from '../kit/use-resource';
import { ChangesTab } from './changes-tab';
import { CreateQuery } from './create-query';
import { DevicesTab } from './devices-tab';
import { queryMessages } from './messages';
import { ResultsTab } from './results-tab';
import { RunStatus } from './status-badges';

const { run: words, deviceStatuses } = queryMessages;

const TABS = { results: ResultsTab, devices: DevicesTab, changes: ChangesTab };

const Overview = styled(Surface)`
  display: grid;
  flex: none;
  grid-template-columns: minmax(0, 3fr) minmax(0, 2fr);
  gap: 20px;
  padding: 12px;

  pre {
    max-height: 72px;
    overflow-y: auto;
  }
`;

export default function RunPage(): ReactElement {
  const { id = '', tab } = useParams();
  const flow = useFlow(runMachine, { runId: id });
  const state = useSelector(flow, (snapshot) => snapshot);
  const { run, failure } = state.context;
  const back = <LinkButton to={HISTORY_PATH}>{words.back}</LinkButton>;

  if (!run || state.matches('deleted') || state.matches('failed')) {
    return (
      <Page
        title={run?.name ?? queryMessages.title}
        subtitle={state.matches('failed') ? words.notLoaded : undefined}
        actions={back}
      >
        {state.matches('deleted') && (
          <EmptyState icon={<Delete24Regular />} title={words.deleted} />
        )}
        {state.matches('failed') && failure && (
          <FailureState failure={failure} retry={() => flow.send({ type: 'load.retried' })} />
        )}
        {state.matches('loading') && <LoadingState />}
      </Page>
    );
  }
  const Tab = TABS[RUN_TABS.find((name) => name === tab) ?? 'results'];
  return (
    <Page
      title={run.name}
      subtitle={words.byline(run.created_by, formatDateTime(run.create_time))}
      actions={<RunActions run={run} />}
    >
      <Overview>
        <CodeBlock tabIndex={0}>{run.sql}</CodeBlock>
        <Progress run={run} />
      </Overview>
      <PageTabs
        label={run.name}
        titles={Object.fromEntries(RUN_TABS.map((name) => [runLink(id, name), words.tabs[name]]))}
      />
      <Tab run={run} />
    </Page>
  );
}

function Progress({ run }: { run: Run }): ReactElement {
  const counts: Partial<Record<DeviceStatus, number>> = {
    matched: run.match_count,
    not_matched: run.no_match_count,
    not_supported: run.not_supported_count,
    error: run.error_count,
    cancelled: run.cancelled_count,
  };
  const tallies = DEVICE_STATUSES.flatMap((status) =>
    counts[status] ? `${deviceStatuses[status]}: ${formatNumber(counts[status])}` : [],
  );
  const progress = words.progress(countAnswered(run), run.active_org_devices);
  return (
    <Stack $gap={6}>
      <Row>
        <RunStatus status={run.status} />
        <span role="status">{progress}</span>
      </Row>
      <ProgressBar aria-label={progress} value={countAnswered(run)} max={run.active_org_devices} />
      <Muted>
        {[
          ...tallies,
          ...(run.status === 'ACTIVE' && run.offline_count > 0
            ? [words.offline(run.offline_count)]
            : []),
        ].join(' · ')}
      </Muted>
      {run.template_id && <Schedule templateId={run.template_id} />}
    </Stack>
  );
}

function Schedule({ templateId }: { templateId: string }): ReactNode {
  const { data } = useResource(templateMachine, templateId);
  if (!data) return null;
  const next = data.next_run_time;
  return (
    <Muted>
      {words.repeats(describeSchedule(data.schedule), next && formatDateTime(next))}{' '}
      <TextLink href={runsOfTemplateLink(templateId)}>{words.runsOfSchedule}</TextLink>
    </Muted>
  );
}

function RunActions({ run }: { run: Run }): ReactElement {
  const { id, name } = run;
  return (
    <>
      {run.status === 'ACTIVE' && (
        <ConfirmButton
          requires={stopRun.access}
          question={() => ({
            title: words.stopTitle(name),
            confirmLabel: words.stopConfirm,
            change: runStop(id),
            success: words.stopped,
            failureTitle: words.notStopped,
            children: words.stopDetail(run.not_started_count),
          })}
        >
          {words.stop}
        </ConfirmButton>
      )}
      <ConfirmButton
        requires={deleteRun.access}
        question={() => ({
          title: words.removeTitle(name),
          confirmLabel: words.removeConfirm,
          change: runDeletion(id),
          success: words.removed,
          failureTitle: words.notRemoved,
          children: words.removeDetail(run.total_results),
        })}
      >
        {words.remove}
      </ConfirmButton>
      <CreateQuery values={fromEarlierRun(run)} />
    </>
  );
}
