import { Button } from '@fluentui/react-components';
import {
  Add20Regular,
  ArrowDownload20Regular,
  ShieldCheckmark24Regular,
} from '@fluentui/react-icons';
import { lazy, Suspense, useState, type ReactElement } from 'react';
import { createOverride, deleteOverrides, type Override } from '../../api/reputation/overrides';
import { countSelected, type Selection } from '../../machines/kit/selection';
import type { SearchDefinition } from '../../machines/kit/search-definition';
import {
  listDownload,
  listUpload,
  overrideRemoval,
  overrideSearchMachine,
} from '../../machines/reputation/overrides.machine';
import { autoBanMachine } from '../../machines/reputation/settings.machine';
import { IconButton } from '../kit/buttons';
import type { TableSpec } from '../kit/columns';
import { describeActor } from '../kit/describe-actor';
import { Details } from '../kit/details';
import { ConfirmButton, DialogButton } from '../kit/dialog-button';
import type { FieldWords } from '../kit/field-words';
import { FilterSelect } from '../kit/filter-select';
import { Results } from '../kit/results';
import { SearchLayout } from '../kit/search-layout';
import { BulkBar } from '../kit/selection';
import { PanelBody, PanelFooter, SidePanel } from '../kit/side-panel';
import { EmptyState } from '../kit/states';
import { useInstantChange } from '../kit/use-instant-change';
import { useResource } from '../kit/use-resource';
import { useSearch } from '../kit/use-search';
import { Reported, StatusBadge, Time } from '../kit/values';
import { reputationMessages as words } from './messages';
import { ReputationFrame } from './reputation-frame';
import { nameOfSubject, subjectDetails } from './subject';

const AutoBanDialog = lazy(() => import('./auto-ban-dialog'));
const CacheDialog = lazy(() => import('./cache-dialog'));
const OverrideDialog = lazy(() => import('./override-dialog'));
const UploadDialog = lazy(() => import('../kit/upload-dialog'));

const { labels } = words;
const requires = createOverride.access;

const inWords = (names: Partial<Record<string, string>>) => (value: string) =>
  names[value] ?? value;

const fieldWords: FieldWords = {
  override_list: { label: labels.list, value: inWords(words.lists) },
  override_type: { label: labels.type, value: inWords(words.types) },
};

const table: TableSpec<Override> = {
  id: 'reputation',
  label: words.tabs.lists,
  idOf: ({ id }) => id,
  columns: [
    {
      id: 'subject',
      label: labels.subject,
      width: 240,
      isPrimary: true,
      isUnsorted: true,
      cell: nameOfSubject,
    },
    {
      id: 'override_list',
      label: labels.list,
      width: 110,
      cell: ({ override_list: list }) => (
        <StatusBadge tone={list === 'WHITE_LIST' ? 'good' : 'bad'}>{words.lists[list]}</StatusBadge>
      ),
    },
    {
      id: 'override_type',
      label: labels.type,
      width: 100,
      cell: ({ override_type }) => words.types[override_type],
    },
    {
      id: 'description',
      label: labels.description,
      width: 180,
      grows: true,
      isUnsorted: true,
      cell: ({ description }) => <Reported value={description} />,
    },
    {
      id: 'created_by',
      label: labels.addedBy,
      width: 160,
      isUnsorted: true,
      cell: ({ created_by }) => describeActor(created_by),
    },
    {
      id: 'create_time',
      label: labels.added,
      width: 190,
      cell: ({ create_time }) => <Time value={create_time} />,
    },
  ],
};

export default function ListsPage(): ReactElement {
  const search = useSearch(overrideSearchMachine);
  const { actor, page, definition, send } = search;
  const { make } = useInstantChange();
  const total = page?.num_found ?? 0;
  const open = page?.results.find(({ id }) => id === search.openId);
  return (
    <ReputationFrame actions={<ListActions />}>
      <SearchLayout {...search} queryBar={words.query} fieldWords={fieldWords}>
        <Results
          {...search}
          spec={table}
          describeTotal={words.total}
          selection={{ actor, nameOf: nameOfSubject }}
          status={
            <>
              <FilterSelect
                {...search}
                label={labels.list}
                field="override_list"
                choices={words.lists}
                any={words.bothLists}
              />
              <FilterSelect
                {...search}
                label={labels.type}
                field="override_type"
                choices={words.types}
                any={words.allTypes}
              />
            </>
          }
          tools={
            <IconButton
              label={words.upload.download}
              icon={<ArrowDownload20Regular />}
              onClick={() => make(listDownload, { failure: words.upload.downloadFailed })}
            />
          }
          overlay={
            <BulkBar actor={actor} total={total}>
              <RemoveButton
                definition={definition}
                total={total}
                selected={() => actor.getSnapshot().context.selection}
              />
            </BulkBar>
          }
          empty={<EmptyState icon={<ShieldCheckmark24Regular />} {...words.empty} />}
        />
        {open && (
          <SidePanel
            label={words.entry}
            ids={page?.results.map(table.idOf) ?? []}
            openId={open.id}
            open={(id) => send({ type: 'row.opened', id })}
          >
            <EntryDetails entry={open} />
            <PanelFooter>
              <RemoveButton
                definition={definition}
                total={total}
                selected={() => ({ mode: 'only', ids: [open.id] })}
              />
            </PanelFooter>
          </SidePanel>
        )}
      </SearchLayout>
    </ReputationFrame>
  );
}

function ListActions(): ReactElement {
  const { data: autoBan } = useResource(autoBanMachine, undefined);
  const [showsCache, setShowsCache] = useState(false);
  return (
    <>
      <Button onClick={() => setShowsCache(true)}>{words.cache.button}</Button>
      <Suspense>{showsCache && <CacheDialog close={() => setShowsCache(false)} />}</Suspense>
      {autoBan && (
        <DialogButton
          requires={requires}
          dialog={(close) => <AutoBanDialog setting={autoBan} close={close} />}
        >
          {words.autoBan.button(autoBan)}
        </DialogButton>
      )}
      <DialogButton
        requires={requires}
        dialog={(close) => (
          <UploadDialog {...words.upload} target={listUpload} requires={requires} close={close} />
        )}
      >
        {words.upload.button}
      </DialogButton>
      <DialogButton
        requires={requires}
        appearance="primary"
        icon={<Add20Regular />}
        dialog={(close) => <OverrideDialog close={close} />}
      >
        {words.add.button}
      </DialogButton>
    </>
  );
}

interface RemoveButtonProps {
  definition: SearchDefinition;
  total: number;
  selected: () => Selection;
}

function RemoveButton({ definition, total, selected }: RemoveButtonProps): ReactElement {
  const { removal } = words;
  return (
    <ConfirmButton
      size="small"
      requires={deleteOverrides.access}
      question={() => {
        const count = countSelected(selected(), total);
        return {
          title: removal.title(count),
          confirmLabel: removal.button,
          change: overrideRemoval(definition, selected(), total),
          success: removal.success(count),
          children: removal.effect,
        };
      }}
    >
      {removal.button}
    </ConfirmButton>
  );
}

function EntryDetails({ entry }: { entry: Override }): ReactElement {
  return (
    <PanelBody label={nameOfSubject(entry)}>
      <Details title={words.types[entry.override_type]} details={subjectDetails(entry)} />
      <Details
        title={words.entry}
        details={[
          { label: labels.list, value: words.lists[entry.override_list] },
          { label: labels.description, value: entry.description },
          { label: labels.source, value: words.sources[entry.source] },
          { label: labels.addedBy, value: describeActor(entry.created_by) },
          {
            label: labels.added,
            value: entry.create_time,
            shown: <Time value={entry.create_time} />,
          },
        ]}
      />
    </PanelBody>
  );
}
