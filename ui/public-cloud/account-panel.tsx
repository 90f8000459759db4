import { lazy, useEffect, useEffectEvent, type ReactElement } from 'react';
import {
  actOnAccounts,
  deleteAccount,
  onboardAccounts,
  updateAccount,
  type CloudAccount,
} from '../../api/public-cloud/accounts';
import { CREDENTIAL_FIELDS } from '../../api/public-cloud/providers';
import type { Change } from '../../machines/kit/confirm.machine';
import { refOf, valuesOf } from '../../machines/public-cloud/account-values';
import {
  accountMachine,
  deletion,
  machinesLink,
  membersLink,
  membersMachine,
  onboarding,
  regionsMachine,
  sync,
} from '../../machines/public-cloud/accounts.machine';
import { ChangeButton } from '../kit/buttons';
import type { ConfirmDialogProps } from '../kit/confirm-dialog';
import { Details } from '../kit/details';
import { ConfirmButton, DialogButton } from '../kit/dialog-button';
import { formatDateTime, formatNumber } from '../kit/format';
import { Heading, Mono, Row, Spacer, TextLink } from '../kit/layout';
import { FailureNotice, Notice } from '../kit/notice';
import { PanelFooter, PanelHeader, PanelTabs } from '../kit/side-panel';
import { RowsTable } from '../kit/simple-table';
import { Loaded } from '../kit/states';
import { useInstantChange } from '../kit/use-instant-change';
import { useResource } from '../kit/use-resource';
import { Reported } from '../kit/values';
import { AccountStatus } from './account-status';
import { describeAccountError, cloudMessages as words } from './messages';

const EditDialog = lazy(() => import('./edit-dialog'));
const MembersDialog = lazy(() => import('./members-dialog'));

const { labels, remove } = words;

type AccountProps = { account: CloudAccount };

export function deletionQuestion(
  name: string,
  count: number,
  change: Change,
): Omit<ConfirmDialogProps, 'close'> {
  return {
    title: remove.title(name),
    confirmLabel: remove.confirm,
    change,
    success: remove.success(count),
    failureTitle: remove.failure(count),
    children: remove.effect,
  };
}

export function AccountPanel({
  listed,
  refreshList,
}: {
  listed: CloudAccount;
  refreshList: () => void;
}): ReactElement {
  const { data: account = listed, failure } = useResource(accountMachine, refOf(listed));
  const { isSaving, make } = useInstantChange();
  // The panel hears first that a verification has ended.
  const catchUp = useEffectEvent(() => account.status !== listed.status && refreshList());
  useEffect(() => void catchUp(), [account.status]);

  const [change, requires, next] = account.is_onboarded
    ? [sync({ criteria: { id: [account.id] } }), actOnAccounts.access, words.sync]
    : [onboarding(account), onboardAccounts.access, words.onboardOne];
  return (
    <>
      <PanelHeader>
        <Row>
          <Heading>{account.name}</Heading>
          <AccountStatus account={account} />
        </Row>
        {failure && <FailureNotice failure={failure} />}
      </PanelHeader>
      <PanelTabs
        tabs={{
          [labels.account]: <AccountDetails account={account} />,
          [labels.regions]: <Regions key={account.last_sync_time} account={account} />,
          ...(account.account_type === 'MANAGEMENT' && {
            [labels.members]: <Members account={account} />,
          }),
        }}
      />
      <PanelFooter>
        <ConfirmButton
          requires={deleteAccount.access}
          question={() => deletionQuestion(account.name, 1, deletion(account))}
        >
          {remove.button}
        </ConfirmButton>
        <Spacer />
        <DialogButton
          requires={updateAccount.access}
          dialog={(close) => <EditDialog account={account} close={close} />}
        >
          {words.edit.button}
        </DialogButton>
        <ChangeButton
          requires={requires}
          disabledFocusable={isSaving}
          onClick={() => make(change, next)}
        >
          {next.button}
        </ChangeButton>
      </PanelFooter>
    </>
  );
}

function AccountDetails({ account }: AccountProps): ReactElement {
  const { credential } = account;
  const timeOf = (time: string | null): string | undefined =>
    time ? formatDateTime(time) : undefined;
  return (
    <>
      {credential.verification_code && (
        <Notice tone="warning">{describeAccountError(credential.verification_code)}</Notice>
      )}
      <Details
        title={labels.account}
        details={[
          { label: labels.provider, value: words.providers[account.cloud_provider] },
          { label: labels.accountId, value: account.cloud_provider_account_id, isCode: true },
          { label: labels.type, value: words.types[account.account_type] },
          { label: labels.parent, value: account.parent_account_id ?? undefined, isCode: true },
          { label: labels.environment, value: words.environments[account.environment] },
          { label: labels.owner, value: account.owner_name },
          { label: labels.ownerEmail, value: account.owner_email },
          { label: labels.addedBy, value: account.created_by },
          { label: labels.synced, value: timeOf(account.last_sync_time) },
        ]}
      />
      <Details
        title={labels.credential}
        details={[
          ...CREDENTIAL_FIELDS[account.cloud_provider].map((field) => ({
            label: words.credentialFields[field],
            value: credential[field],
            isCode: true as const,
          })),
          { label: labels.externalId, value: credential.external_id, isCode: true },
          { label: labels.verified, value: timeOf(credential.last_verified_time) },
        ]}
      />
    </>
  );
}

function Regions({ account }: AccountProps): ReactElement {
  return (
    <Loaded resource={useResource(regionsMachine, refOf(account))}>
      {({ results }) => (
        <RowsTable
          rows={results}
          keyOf={({ id }) => id}
          columns={{
            [labels.region]: ({ id, name }) => `${name} (${id})`,
            [labels.withSensor]: ({ id, with_sensor }) => (
              <TextLink href={machinesLink(account, id, true)}>
                {formatNumber(with_sensor)}
              </TextLink>
            ),
            [labels.withoutSensor]: ({ id, without_sensor }) => (
              <TextLink href={machinesLink(account, id, false)}>
                {formatNumber(without_sensor)}
              </TextLink>
            ),
          }}
        />
      )}
    </Loaded>
  );
}

function Members({ account }: AccountProps): ReactElement {
  return (
    <>
      <Loaded resource={useResource(membersMachine, refOf(account))}>
        {({ results, num_found }) => (
          <>
            <RowsTable
              rows={results}
              keyOf={({ id }) => id}
              empty={words.members.none}
              columns={{
                [labels.name]: ({ name }) => <Reported value={name} />,
                [labels.accountId]: (member) => <Mono>{member.cloud_provider_account_id}</Mono>,
                [labels.status]: (member) => <AccountStatus account={member} />,
              }}
            />
            {num_found > 0 && (
              <TextLink href={membersLink(account)}>{words.members.all(num_found)}</TextLink>
            )}
          </>
        )}
      </Loaded>
      <Row>
        <DialogButton
          requires={onboardAccounts.access}
          dialog={(close) => <MembersDialog parent={valuesOf(account)} close={close} />}
        >
          {words.members.onboard}
        </DialogButton>
      </Row>
    </>
  );
}
