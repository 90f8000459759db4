import { MailInbox24Regular } from '@fluentui/react-icons';
import type { ReactElement } from 'react';
import type { InboxEntry } from '../../api/sensors/inbox';
import { deviceLink, updateJobLink } from '../../machines/inventory/links';
import type { ListEvent } from '../../machines/kit/search.machine';
import { inboxSearchMachine } from '../../machines/sensors/inbox.machine';
import type { TableSpec } from '../kit/columns';
import { describeActor } from '../kit/describe-actor';
import { Details, type Detail } from '../kit/details';
import { Heading, Row } from '../kit/layout';
import { Results } from '../kit/results';
import { SearchLayout } from '../kit/search-layout';
import { PanelBody, PanelHeader, SidePanel } from '../kit/side-panel';
import { EmptyState } from '../kit/states';
import { useSearch } from '../kit/use-search';
import { Reported } from '../kit/values';
import { InboxFrame } from './inbox-frame';
import { inboxFieldWords, sensorMessages } from './messages';
import { outcomeOf, requestColumns, RequestStatusBadge, RequestTime } from './request-cells';

const { inbox: words } = sensorMessages;

const table: TableSpec<InboxEntry> = {
  id: 'inbox',
  label: words.tabs.requests,
  idOf: ({ requestId }) => String(requestId),
  columns: [
    {
      id: 'action',
      label: words.action,
      width: 160,
      isPrimary: true,
      cell: ({ action }) => words.actions[action],
    },
    requestColumns.status,
    requestColumns.device,
    requestColumns.outcome,
    {
      id: 'create_time',
      label: words.requested,
      width: 190,
      cell: ({ createTime }) => <RequestTime time={createTime} />,
    },
    {
      id: 'requested_by',
      label: words.requestedBy,
      width: 170,
      isHiddenAtFirst: true,
      cell: ({ requestedBy }) => describeActor(requestedBy),
    },
    {
      id: 'subject',
      label: words.subject,
      width: 180,
      isHiddenAtFirst: true,
      cell: ({ subject }) => <Reported value={subject ?? undefined} />,
    },
    { ...requestColumns.updated, isHiddenAtFirst: true },
  ],
};

export default function InboxPage(): ReactElement {
  const search = useSearch(inboxSearchMachine);
  const rows = search.page?.results ?? [];
  const open = rows.find((entry) => table.idOf(entry) === search.openId);
  return (
    <InboxFrame>
      <SearchLayout {...search} queryBar={words.query} fieldWords={inboxFieldWords}>
        <Results
          {...search}
          spec={table}
          describeTotal={words.total}
          empty={<EmptyState icon={<MailInbox24Regular />} {...words.empty} />}
        />
        {open && <RequestPanel entry={open} ids={rows.map(table.idOf)} send={search.send} />}
      </SearchLayout>
    </InboxFrame>
  );
}

interface RequestPanelProps {
  entry: InboxEntry;
  ids: string[];
  send: (event: ListEvent) => void;
}

function RequestPanel({ entry, ids, send }: RequestPanelProps): ReactElement {
  const { deviceId, deviceName, subject, requestedBy, updateJobId, createTime, updateTime } = entry;
  const details: Detail[] = [
    { label: words.device, value: deviceName, field: 'device_name', link: deviceLink(deviceId) },
    { label: words.subject, value: subject ?? undefined },
    { label: words.outcome, value: outcomeOf(entry) },
    {
      label: words.update,
      value: updateJobId ?? undefined,
      shown: words.updateLink,
      link: updateJobLink(updateJobId ?? ''),
    },
    {
      label: words.requestedBy,
      value: requestedBy,
      shown: describeActor(requestedBy),
      field: 'requested_by',
    },
    { label: words.requested, value: createTime, shown: <RequestTime time={createTime} /> },
    { label: words.updated, value: updateTime, shown: <RequestTime time={updateTime} /> },
  ];
  return (
    <SidePanel
      label={words.panel}
      ids={ids}
      openId={table.idOf(entry)}
      open={(id) => send({ type: 'row.opened', id })}
    >
      <PanelHeader>
        <Row>
          <Heading>{words.actions[entry.action]}</Heading>
          <RequestStatusBadge status={entry.status} />
        </Row>
      </PanelHeader>
      <PanelBody label={words.panel}>
        <Details
          title={words.panel}
          details={details}
          refine={(refinement) => send({ type: 'search.refined', refinement })}
        />
      </PanelBody>
    </SidePanel>
  );
}
