import { History24Regular } from '@fluentui/react-icons';
import type { ReactElement } from 'react';
import type { AuditEntry } from '../../api/audit/logs';
import { auditExport, auditSearchMachine } from '../../machines/audit/audit-search.machine';
import type { Refinement } from '../../machines/kit/search-definition';
import type { TableSpec } from '../kit/columns';
import { Details } from '../kit/details';
import { ExportButton } from '../kit/export-button';
import { Heading, Mono, Paragraph } from '../kit/layout';
import { Page } from '../kit/page';
import { Results } from '../kit/results';
import { SearchLayout } from '../kit/search-layout';
import { PanelBody, PanelHeader, SidePanel } from '../kit/side-panel';
import { EmptyState } from '../kit/states';
import { useSearch } from '../kit/use-search';
import { Reported, StatusBadge, Time } from '../kit/values';
import { auditFieldWords, auditMessages as words } from './messages';

const { labels } = words;

const auditTable: TableSpec<AuditEntry> = {
  id: 'audit-log',
  label: words.title,
  idOf: ({ id }) => String(id),
  columns: [
    {
      id: 'create_time',
      label: labels.time,
      width: 204,
      isPrimary: true,
      cell: ({ create_time }) => <Time value={create_time} />,
    },
    {
      id: 'actor',
      label: labels.actor,
      width: 200,
      cell: ({ actor }) => <Reported value={actor} />,
    },
    {
      id: 'actor_ip',
      label: labels.address,
      width: 112,
      cell: ({ actor_ip }) => <Mono>{actor_ip}</Mono>,
    },
    {
      id: 'description',
      label: labels.description,
      width: 270,
      grows: true,
      cell: ({ description, flagged }) => (
        <>
          {flagged && <StatusBadge tone="bad">{words.flag}</StatusBadge>}{' '}
          <Reported value={description} />
        </>
      ),
    },
    {
      id: 'request_url',
      label: labels.request,
      width: 260,
      isHiddenAtFirst: true,
      cell: ({ request_url }) => <Mono>{request_url}</Mono>,
    },
  ],
};

export default function AuditPage(): ReactElement {
  const search = useSearch(auditSearchMachine);
  const { page, definition, openId, send } = search;
  const entries = page?.results ?? [];
  const open = entries.find(({ id }) => String(id) === openId);
  return (
    <Page title={words.title} subtitle={words.subtitle}>
      <SearchLayout {...search} queryBar={words.query} fieldWords={auditFieldWords}>
        <Results
          {...search}
          spec={auditTable}
          describeTotal={words.total}
          empty={<EmptyState icon={<History24Regular />} {...words.empty} />}
          tools={
            <>
              <ExportButton {...auditExport(definition, page?.num_found ?? 0)} />
              {search.tools}
            </>
          }
        />
        {open && (
          <SidePanel
            label={words.panel}
            ids={entries.map(auditTable.idOf)}
            openId={String(open.id)}
            open={(id) => send({ type: 'row.opened', id })}
          >
            <EntryDetails
              entry={open}
              refine={(refinement) => send({ type: 'search.refined', refinement })}
            />
          </SidePanel>
        )}
      </SearchLayout>
    </Page>
  );
}

function EntryDetails({
  entry,
  refine,
}: {
  entry: AuditEntry;
  refine: (refinement: Refinement) => void;
}): ReactElement {
  const { create_time, actor, actor_ip, request_url, description, flagged } = entry;
  return (
    <>
      <PanelHeader>
        <Heading>
          <Time value={create_time} />
        </Heading>
      </PanelHeader>
      <PanelBody label={words.panel}>
        <Details title={labels.description} details={[]}>
          <Paragraph>
            <Reported value={description} />
          </Paragraph>
        </Details>
        <Details
          title={words.details}
          refine={refine}
          details={[
            {
              label: labels.outcome,
              value: String(flagged),
              shown: flagged ? words.flagged : words.succeeded,
              field: 'flagged',
            },
            { label: labels.actor, value: actor, field: 'actor' },
            { label: labels.address, value: actor_ip, field: 'actor_ip', isCode: true },
            {
              label: labels.request,
              value: request_url ?? undefined,
              field: 'request_url',
              isCode: true,
            },
          ]}
        />
      </PanelBody>
    </>
  );
}
