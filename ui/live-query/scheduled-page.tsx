import { CalendarClock24Regular } from '@fluentui/react-icons';
import type { ReactElement } from 'react';
import { deleteTemplate, updateTemplate, type Template } from '../../api/live-query/templates';
import { templateSearchMachine } from '../../machines/live-query/lists.machine';
import { runsOfTemplateLink } from '../../machines/live-query/pages';
import { scheduleDeletion, scheduleStop } from '../../machines/live-query/reference.machine';
import { LinkButton } from '../kit/buttons';
import type { TableSpec } from '../kit/columns';
import { Details } from '../kit/details';
import { ConfirmButton } from '../kit/dialog-button';
import { enumToWords, formatDateTime } from '../kit/format';
import { CodeBlock, Heading, Spacer } from '../kit/layout';
import { Results } from '../kit/results';
import { describeSchedule } from '../kit/schedule-messages';
import { SearchLayout } from '../kit/search-layout';
import { PanelFooter, PanelHeader, PanelBody, SidePanel } from '../kit/side-panel';
import { EmptyState } from '../kit/states';
import { useSearch } from '../kit/use-search';
import { Reported, Time } from '../kit/values';
import { HistoryFrame } from './history-frame';
import { queryMessages } from './messages';

const { scheduled: words, run: runWords, labels, scheduleStatuses, tabs } = queryMessages;

const FIELD_WORDS = {
  'schedule.status': {
    label: labels.status,
    value: (status: string) =>
      status === 'ACTIVE' ? scheduleStatuses.ACTIVE : scheduleStatuses.CANCELLED,
  },
  'schedule.recurrence': { label: labels.repeats, value: enumToWords },
  created_by: { label: labels.by },
};

const timeOrNone = (time: string | null): ReactElement =>
  time ? <Time value={time} /> : <Reported value={undefined} />;

const table: TableSpec<Template> = {
  id: 'live-query-schedules',
  label: tabs.scheduled,
  idOf: ({ id }) => id,
  columns: [
    {
      id: 'name',
      label: labels.name,
      width: 200,
      isPrimary: true,
      grows: true,
      cell: ({ name }) => <Reported value={name} />,
    },
    {
      id: 'schedule.status',
      label: labels.status,
      width: 90,
      cell: ({ schedule }) => scheduleStatuses[schedule.status],
    },
    {
      id: 'repeats',
      label: labels.repeats,
      width: 260,
      isUnsorted: true,
      cell: ({ schedule }) => <Reported value={describeSchedule(schedule)} />,
    },
    {
      id: 'next_run_time',
      label: labels.next,
      width: 196,
      cell: ({ next_run_time }) => timeOrNone(next_run_time),
    },
    {
      id: 'last_run_create_time',
      label: labels.last,
      width: 196,
      isHiddenAtFirst: true,
      cell: ({ last_run_create_time }) => timeOrNone(last_run_create_time),
    },
  ],
};

export default function ScheduledPage(): ReactElement {
  const search = useSearch(templateSearchMachine);
  const { page, openId, send } = search;
  const open = page?.results.find(({ id }) => id === openId);
  return (
    <HistoryFrame>
      <SearchLayout {...search} queryBar={words.search} fieldWords={FIELD_WORDS}>
        <Results
          {...search}
          spec={table}
          describeTotal={words.total}
          empty={
            <EmptyState
              icon={<CalendarClock24Regular />}
              title={words.none}
              detail={words.noneDetail}
            />
          }
        />
        {open && (
          <SidePanel
            label={labels.schedule}
            ids={page?.results.map(table.idOf) ?? []}
            openId={open.id}
            open={(id) => send({ type: 'row.opened', id })}
          >
            <ScheduleDetails {...open} />
          </SidePanel>
        )}
      </SearchLayout>
    </HistoryFrame>
  );
}

function ScheduleDetails({
  id,
  name,
  sql,
  schedule,
  created_by,
  next_run_time: next,
  last_run_create_time: last,
}: Template): ReactElement {
  const details = [
    { label: labels.status, value: scheduleStatuses[schedule.status] },
    { label: labels.repeats, value: describeSchedule(schedule) },
    { label: labels.next, value: next ? formatDateTime(next) : undefined },
    { label: labels.last, value: last ? formatDateTime(last) : undefined },
    { label: labels.by, value: created_by },
  ];
  return (
    <>
      <PanelHeader>
        <Heading>{name}</Heading>
      </PanelHeader>
      <PanelBody label={labels.schedule}>
        {' '}
        <CodeBlock>{sql}</CodeBlock>
        <Details title={labels.schedule} details={details} />
      </PanelBody>
      <PanelFooter>
        <LinkButton to={runsOfTemplateLink(id)}>{tabs.runs}</LinkButton>
        <Spacer />
        {schedule.status === 'ACTIVE' && (
          <ConfirmButton
            requires={updateTemplate.access}
            question={() => ({
              title: words.stopTitle(name),
              confirmLabel: words.stopConfirm,
              change: scheduleStop(id),
              success: words.stopped,
              children: words.stopDetail,
            })}
          >
            {words.stop}
          </ConfirmButton>
        )}
        <ConfirmButton
          requires={deleteTemplate.access}
          question={() => ({
            title: runWords.removeTitle(name),
            confirmLabel: runWords.removeConfirm,
            change: scheduleDeletion(id),
            success: runWords.removed,
            children: words.deleteDetail,
          })}
        >
          {runWords.remove}
        </ConfirmButton>
      </PanelFooter>
    </>
  );
}
