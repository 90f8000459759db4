import { Add20Regular, Cloud24Regular } from '@fluentui/react-icons';
import { lazy, type ReactElement } from 'react';
import {
  actOnAccounts,
  addAccount,
  deleteAccounts,
  type CloudAccount,
} from '../../api/public-cloud/accounts';
import { countSelected } from '../../machines/kit/selection';
import {
  accountSearchMachine,
  bulkDeletion,
  listsOnlyOnboarded,
  sync,
  tickedAccounts,
} from '../../machines/public-cloud/accounts.machine';
import { useCan } from '../kit/access';
import { ChangeButton } from '../kit/buttons';
import type { TableSpec } from '../kit/columns';
import { ConfirmButton, DialogButton } from '../kit/dialog-button';
import { oneOf, type FieldWords } from '../kit/field-words';
import { Mono } from '../kit/layout';
import { Page } from '../kit/page';
import { Results } from '../kit/results';
import { SearchLayout } from '../kit/search-layout';
import { BulkBar } from '../kit/selection';
import { SidePanel } from '../kit/side-panel';
import { EmptyState } from '../kit/states';
import { useInstantChange } from '../kit/use-instant-change';
import { useSearch, type SearchActor } from '../kit/use-search';
import { Reported, Time } from '../kit/values';
import { AccountPanel, deletionQuestion } from './account-panel';
import { AccountStatus } from './account-status';
import { cloudMessages as words } from './messages';

const OnboardingDialog = lazy(() => import('./onboarding-dialog'));
const ImportDialog = lazy(() => import('./import-dialog'));

const { labels, list } = words;

const FIELD_WORDS: FieldWords = {
  is_onboarded: { ...oneOf(labels.onboarding, words.onboarded), order: ['true', 'false'] },
  cloud_provider: oneOf(labels.provider, words.providers),
  status: oneOf(labels.credential, words.statuses),
  environment: oneOf(labels.environment, words.environments),
  account_type: oneOf(labels.type, words.types),
  regions: { label: labels.region },
  parent_account_id: { label: labels.parent },
};

const table: TableSpec<CloudAccount> = {
  id: 'cloud-accounts',
  label: words.title,
  idOf: ({ id }) => id,
  columns: [
    {
      id: 'name',
      label: labels.name,
      width: 150,
      isPrimary: true,
      grows: true,
      cell: ({ name }) => <Reported value={name} />,
    },
    {
      id: 'cloud_provider',
      label: labels.provider,
      width: 90,
      cell: ({ cloud_provider }) => words.providers[cloud_provider],
    },
    {
      id: 'cloud_provider_account_id',
      label: labels.accountId,
      width: 130,
      cell: ({ cloud_provider_account_id: id }) => <Mono title={id}>{id}</Mono>,
    },
    {
      id: 'status',
      label: labels.status,
      width: 130,
      cell: (account) => <AccountStatus account={account} />,
    },
    {
      id: 'account_type',
      label: labels.type,
      width: 105,
      cell: ({ account_type }) => words.types[account_type],
    },
    {
      id: 'environment',
      label: labels.environment,
      width: 120,
      isHiddenAtFirst: true,
      cell: ({ environment }) => words.environments[environment],
    },
    {
      id: 'last_sync_time',
      label: labels.synced,
      width: 155,
      cell: ({ last_sync_time }) => last_sync_time && <Time value={last_sync_time} isShort />,
    },
  ],
};

export default function AccountsPage(): ReactElement {
  const search = useSearch(accountSearchMachine);
  const { page, actor, send } = search;
  const open = page?.results.find(({ id }) => id === search.openId);
  const [canDelete, canSync] = [useCan(deleteAccounts.access), useCan(actOnAccounts.access)];
  const requires = addAccount.access;
  return (
    <Page
      title={words.title}
      subtitle={words.subtitle}
      actions={
        <>
          <DialogButton requires={requires} dialog={(close) => <ImportDialog close={close} />}>
            {words.upload.button}
          </DialogButton>
          <DialogButton
            requires={requires}
            appearance="primary"
            icon={<Add20Regular />}
            dialog={(close) => <OnboardingDialog close={close} />}
          >
            {words.onboarding.button}
          </DialogButton>
        </>
      }
    >
      <SearchLayout {...search} queryBar={list.query} fieldWords={FIELD_WORDS}>
        <Results
          {...search}
          spec={table}
          describeTotal={listsOnlyOnboarded(search.definition) ? list.totalOnboarded : list.total}
          selection={canDelete || canSync ? { actor, nameOf: ({ name }) => name } : undefined}
          overlay={<BulkActions actor={actor} total={page?.num_found ?? 0} />}
          empty={<EmptyState icon={<Cloud24Regular />} {...list.empty} />}
        />
        {open && (
          <SidePanel
            label={labels.account}
            ids={page?.results.map(table.idOf) ?? []}
            openId={open.id}
            open={(id) => send({ type: 'row.opened', id })}
          >
            <AccountPanel
              key={open.id}
              listed={open}
              refreshList={() => send({ type: 'refresh.requested' })}
            />
          </SidePanel>
        )}
      </SearchLayout>
    </Page>
  );
}

function BulkActions({ actor, total }: { actor: SearchActor; total: number }): ReactElement {
  const { isSaving, make } = useInstantChange();
  return (
    <BulkBar actor={actor} total={total}>
      <ChangeButton
        size="small"
        requires={actOnAccounts.access}
        disabledFocusable={isSaving}
        onClick={() => make(sync(tickedAccounts(actor.getSnapshot().context)), words.sync)}
      >
        {words.sync.button}
      </ChangeButton>
      <ConfirmButton
        size="small"
        requires={deleteAccounts.access}
        question={() => {
          const { context } = actor.getSnapshot();
          const count = countSelected(context.selection, total);
          return deletionQuestion(
            words.remove.accounts(count),
            count,
            bulkDeletion(tickedAccounts(context)),
          );
        }}
      >
        {words.remove.button}
      </ConfirmButton>
    </BulkBar>
  );
}
