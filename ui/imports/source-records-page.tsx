import { DocumentSearch24Regular } from '@fluentui/react-icons';
import type { ReactElement } from 'react';
import type { SourceRecordRow } from '../../api/imports/source-records';
import {
  sourceQueryMachine,
  sourceSearchMachine,
} from '../../machines/imports/source-records.machine';
import { LinkButton } from '../kit/buttons';
import type { TableSpec } from '../kit/columns';
import type { FieldWords } from '../kit/field-words';
import { formatNumber } from '../kit/format';
import { Heading, Mono } from '../kit/layout';
import { Page } from '../kit/page';
import { Results } from '../kit/results';
import { SearchLayout } from '../kit/search-layout';
import { PanelHeader, PanelTabs, SidePanel } from '../kit/side-panel';
import { EmptyState } from '../kit/states';
import { useSearch } from '../kit/use-search';
import { FileName, Reported, Time } from '../kit/values';
import { importMessages } from './messages';
import { SourceRecord } from './source-record';

const { records: words } = importMessages;

const FIELD_WORDS: FieldWords = {
  import_id: { label: words.import },
  event_id: { label: words.eventId },
  left_out: { label: words.leftOut },
};

const table: TableSpec<SourceRecordRow> = {
  id: 'source-records',
  label: words.title,
  idOf: ({ id }) => id,
  columns: [
    {
      id: 'record_timestamp',
      label: words.time,
      width: 196,
      cell: ({ record_timestamp: time }) =>
        time ? <Time value={time} /> : <Reported value={undefined} />,
    },
    { id: 'host', label: words.host, width: 140, cell: ({ host }) => <Reported value={host} /> },
    {
      id: 'channel',
      label: words.channel,
      width: 100,
      cell: ({ channel }) => <Reported value={channel} />,
    },
    {
      id: 'event_id',
      label: words.eventId,
      width: 90,
      cell: ({ event_id }) => <Reported value={event_id} />,
    },
    { id: 'line', label: words.line, width: 76, cell: ({ line }) => formatNumber(line) },
    {
      id: 'text',
      label: words.text,
      width: 160,
      isPrimary: true,
      grows: true,
      isUnsorted: true,
      cell: ({ text }) => (
        <Mono>
          <Reported value={text} />
        </Mono>
      ),
    },
    {
      id: 'file',
      label: words.file,
      width: 180,
      isHiddenAtFirst: true,
      cell: ({ file }) => <FileName path={file} />,
    },
    {
      id: 'left_out',
      label: words.leftOut,
      width: 240,
      isHiddenAtFirst: true,
      cell: ({ left_out }) => <Reported value={left_out} />,
    },
  ],
};

export default function SourceRecordsPage(): ReactElement {
  const search = useSearch(sourceSearchMachine);
  const { page, openId, send } = search;
  const toImports = <LinkButton to="/imports">{importMessages.details.back}</LinkButton>;
  return (
    <Page title={words.title} subtitle={words.subtitle} actions={toImports}>
      <SearchLayout
        {...search}
        queryBar={{ machine: sourceQueryMachine, ...words.query }}
        fieldWords={FIELD_WORDS}
      >
        <Results
          {...search}
          spec={table}
          describeTotal={words.total}
          empty={
            <EmptyState
              icon={<DocumentSearch24Regular />}
              title={words.none}
              detail={words.noneDetail}
            />
          }
        />
        {openId && (
          <SidePanel
            label={words.one}
            ids={page?.results.map(table.idOf) ?? []}
            openId={openId}
            open={(id) => send({ type: 'row.opened', id })}
          >
            <PanelHeader>
              <Heading>{words.heading(page?.results.find(({ id }) => id === openId))}</Heading>
            </PanelHeader>
            <PanelTabs tabs={{ [words.text]: <SourceRecord id={openId} /> }} />
          </SidePanel>
        )}
      </SearchLayout>
    </Page>
  );
}
