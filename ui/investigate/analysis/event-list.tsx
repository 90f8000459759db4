import { History24Regular } from '@fluentui/react-icons';
import type { ReactElement } from 'react';
import type { ProcessEvent } from '../../../api/investigate/events';
import { historyPollMachine } from '../../../machines/investigate/job-polls.machine';
import { binaryLink } from '../../../machines/investigate/links';
import {
  eventExportOf,
  eventSearchMachine,
  eventsOf,
} from '../../../machines/investigate/process-events.machine';
import { eventQueryMachine } from '../../../machines/investigate/query-bars.machine';
import type { Refinement } from '../../../machines/kit/search-definition';
import type { TableSpec } from '../../kit/columns';
import { Details } from '../../kit/details';
import { ExportButton } from '../../kit/export-button';
import { Mono } from '../../kit/layout';
import { Results } from '../../kit/results';
import { SearchLayout } from '../../kit/search-layout';
import { PanelFooter, PanelTabs, SidePanel } from '../../kit/side-panel';
import { EmptyState } from '../../kit/states';
import { useSearch } from '../../kit/use-search';
import { Reported } from '../../kit/values';
import { fieldDetail, timeDetail } from '../detail-parts';
import { remoteAddressOf, subjectOf, titleOf } from '../event-words';
import { telemetryWords } from '../field-words';
import { investigateMessages } from '../messages';
import { commandDetail } from '../process-summary';
import { timeColumn } from '../results/columns';
import { AnalyseButton, RawRow, type RowProps } from '../results/panel-parts';
import { Pivot } from '../results/pivot';

const { analysis: words, labels, panel } = investigateMessages;

const eventTable: TableSpec<ProcessEvent> = {
  id: 'process-events',
  label: panel.events,
  idOf: ({ event_guid }) => event_guid,
  columns: [
    { id: 'event_type', label: labels.event, width: 170, isPrimary: true, cell: titleOf },
    {
      id: 'subject',
      label: labels.details,
      width: 220,
      grows: true,
      isUnsorted: true,
      cell: (event) => (
        <Pivot value={subjectOf(event)}>
          <Mono>
            <Reported value={subjectOf(event)} />
          </Mono>
        </Pivot>
      ),
    },
    timeColumn('event_timestamp', labels.time),
  ],
};

export function EventList({ guid }: { guid: string }): ReactElement {
  const search = useSearch(eventSearchMachine, eventsOf(guid));
  const { page, definition, openId, send } = search;
  const opened = page?.results.find(({ event_guid }) => event_guid === openId);
  const refine = (refinement: Refinement): void => send({ type: 'search.refined', refinement });
  return (
    <SearchLayout
      {...search}
      queryBar={{ machine: eventQueryMachine, ...words.eventQuery }}
      fieldWords={telemetryWords}
    >
      <Results
        {...search}
        spec={eventTable}
        describeTotal={words.eventTotal}
        tools={
          <>
            <ExportButton
              total={page?.num_found ?? 0}
              start={eventExportOf(guid, definition)}
              poll={historyPollMachine}
            />
            {search.tools}
          </>
        }
        empty={<EmptyState icon={<History24Regular />} title={panel.noEvents} />}
      />
      {page && opened && (
        <SidePanel
          label={words.eventPanel}
          ids={page.results.map(eventTable.idOf)}
          openId={opened.event_guid}
          open={(id) => send({ type: 'row.opened', id })}
        >
          <PanelTabs
            tabs={{
              [panel.summary]: <EventSummary row={opened} refine={refine} />,
              [panel.record]: <RawRow row={opened} />,
            }}
          />
          <PanelFooter>
            <AnalyseButton guid={opened.childproc_process_guid} />
          </PanelFooter>
        </SidePanel>
      )}
    </SearchLayout>
  );
}

function EventSummary({ row, refine }: RowProps<ProcessEvent>): ReactElement {
  const pathField = (
    [
      'childproc_name',
      'crossproc_name',
      'filemod_name',
      'modload_name',
      'regmod_name',
      'scriptload_name',
    ] as const
  ).find((field) => row[field]);
  const hash = row.modload_sha256;
  return (
    <Details
      title={titleOf(row)}
      refine={refine}
      details={[
        timeDetail(labels.time, row.event_timestamp),
        { label: labels.path, field: pathField, value: pathField && row[pathField], isCode: true },
        commandDetail('childproc_cmdline', row.childproc_cmdline),
        fieldDetail('childproc_username', row.childproc_username, labels.user),
        { ...fieldDetail('regmod_value', row.regmod_value, labels.value), isCode: true },
        fieldDetail('crossproc_access', row.crossproc_access, labels.access),
        {
          ...fieldDetail('modload_sha256', hash, labels.hash),
          isCode: true,
          link: hash && binaryLink(hash),
        },
        fieldDetail('modload_publisher', row.modload_publisher, labels.publisher),
        fieldDetail('netconn_domain', row.netconn_domain),
        fieldDetail('netconn_dns_results', row.netconn_dns_results, labels.answers),
        fieldDetail(
          row.netconn_remote_ipv6 ? 'netconn_remote_ipv6' : 'netconn_remote_ipv4',
          remoteAddressOf(row),
          labels.remoteAddress,
        ),
        fieldDetail('netconn_remote_port', row.netconn_remote_port),
        fieldDetail('netconn_protocol', row.netconn_protocol),
        { label: labels.script, value: row.scriptload_content, isCode: true },
      ]}
    />
  );
}
