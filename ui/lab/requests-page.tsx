import { ArrowSwap24Regular } from '@fluentui/react-icons';
import type { ReactElement, ReactNode } from 'react';
import type { LoggedBody, LoggedRequest } from '../../api/lab/request-log';
import { clearingLog, readable, requestSearchMachine } from '../../machines/lab/requests.machine';
import type { TableSpec } from '../kit/columns';
import { Details } from '../kit/details';
import type { FieldWords } from '../kit/field-words';
import { formatClockTime, formatDateTime } from '../kit/format';
import { CodeBlock, Eyebrow, Heading, Muted, Stack } from '../kit/layout';
import { Results } from '../kit/results';
import { SearchLayout } from '../kit/search-layout';
import { PanelBody, PanelHeader, SidePanel } from '../kit/side-panel';
import { EmptyState } from '../kit/states';
import { useSearch } from '../kit/use-search';
import { Reported, StatusBadge, type StatusTone } from '../kit/values';
import { LabButton } from './lab-button';
import { LabFrame } from './lab-frame';
import { faultMessages, labMessages, requestMessages as words } from './messages';

const { labels } = words;

const TONES: Record<LoggedRequest['outcome'], StatusTone> = {
  ANSWERED: 'good',
  REFUSED: 'quiet',
  UNKNOWN_ROUTE: 'bad',
  FAULT: 'busy',
};

const wordsOf = (known: Partial<Record<string, string>>) => (value: string) =>
  known[value] ?? value;

const fieldWords: FieldWords = {
  outcome: { label: labels.outcome, value: wordsOf(words.outcomes) },
  caller: { label: labels.caller, value: wordsOf(words.callers) },
  method: { label: labels.method, value: (method) => method.toUpperCase() },
  status: { label: labels.status },
};

const table: TableSpec<LoggedRequest> = {
  id: 'request-log',
  label: labMessages.tabs.requests,
  idOf: ({ id }) => String(id),
  columns: [
    {
      id: 'id',
      label: labels.time,
      width: 108,
      cell: ({ time }) => formatClockTime(Date.parse(time)),
    },
    { id: 'method', label: labels.method, width: 84, cell: ({ method }) => method },
    {
      id: 'path',
      label: labels.path,
      width: 240,
      isPrimary: true,
      grows: true,
      cell: ({ path }) => <Reported value={path} />,
    },
    { id: 'status', label: labels.status, width: 72, cell: ({ status }) => status || '' },
    {
      id: 'outcome',
      label: labels.outcome,
      width: 126,
      cell: ({ outcome }) => (
        <StatusBadge tone={TONES[outcome]}>{words.outcomes[outcome]}</StatusBadge>
      ),
    },
    {
      id: 'duration_ms',
      label: labels.duration,
      width: 80,
      cell: ({ duration_ms }) => words.duration(duration_ms),
    },
  ],
};

export default function RequestsPage(): ReactElement {
  const search = useSearch(requestSearchMachine);
  const { page, openId, send } = search;
  const open = page?.results.find((request) => table.idOf(request) === openId);
  return (
    <LabFrame actions={<LabButton change={clearingLog}>{words.clear}</LabButton>}>
      <SearchLayout {...search} queryBar={words.query} fieldWords={fieldWords}>
        <Results
          {...search}
          spec={table}
          describeTotal={words.total}
          empty={<EmptyState icon={<ArrowSwap24Regular />} {...words.empty} />}
        />
        {open && (
          <SidePanel
            label={words.one}
            ids={page?.results.map(table.idOf) ?? []}
            openId={table.idOf(open)}
            open={(id) => send({ type: 'row.opened', id })}
          >
            <RequestPanel request={open} />
          </SidePanel>
        )}
      </SearchLayout>
    </LabFrame>
  );
}

function RequestPanel({ request }: { request: LoggedRequest }): ReactElement {
  const { method, path, status, outcome, fault } = request;
  return (
    <>
      <PanelHeader>
        <Heading>{`${method} ${path}`}</Heading>
      </PanelHeader>
      <PanelBody label={words.one}>
        <Details
          title={words.outcomes[outcome]}
          details={[
            { label: labels.status, value: status ? String(status) : undefined },
            { label: labels.fault, value: fault && faultMessages.kinds[fault] },
            { label: labels.time, value: formatDateTime(request.time) },
            { label: labels.duration, value: words.duration(request.duration_ms) },
            { label: labels.caller, value: words.callers[request.caller] },
            { label: labels.agent, value: request.user_agent },
          ]}
        />
        <Body title={labels.request} body={request.request} />
        <Body title={labels.response} body={request.response} />
      </PanelBody>
    </>
  );
}

function Body({ title, body }: { title: string; body: LoggedBody | undefined }): ReactNode {
  if (!body) return null;
  return (
    <Stack $gap={4}>
      <Eyebrow>{title}</Eyebrow>
      {body.is_cut && <Muted>{words.cut}</Muted>}
      {body.text ? (
        <CodeBlock tabIndex={0}>{readable(body.text)}</CodeBlock>
      ) : (
        <Muted>{words.notKept(body.media_type)}</Muted>
      )}
    </Stack>
  );
}
