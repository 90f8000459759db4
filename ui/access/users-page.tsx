import { Input } from '@fluentui/react-components';
import { Search20Regular } from '@fluentui/react-icons';
import { useState, type ReactElement } from 'react';
import { listOutbox } from '../../api/access/outbox';
import {
  createUser,
  deleteUser,
  resendInvitation,
  resetAuthenticator,
  updateUser,
  type Administrator,
} from '../../api/access/users';
import { GRANTS_PATH } from '../../machines/access/grants.machine';
import { BLANK_USER, matchesUser, valuesOfUser } from '../../machines/access/user-rules';
import {
  authenticatorReset,
  newInvitation,
  userDeletion,
  userListMachine,
} from '../../machines/access/users.machine';
import { auditPage } from '../../machines/audit/audit-search.machine';
import { linkTo } from '../../machines/kit/search-page';
import { useCan } from '../kit/access';
import { LinkButton } from '../kit/buttons';
import { Card } from '../kit/card';
import { ConfirmButton, DialogButton } from '../kit/dialog-button';
import { Muted, Paragraph, Row, Stack, TextLink } from '../kit/layout';
import { Page } from '../kit/page';
import { RowsTable } from '../kit/simple-table';
import { Loaded } from '../kit/states';
import { useResource } from '../kit/use-resource';
import { Reported, StatusBadge, Time, type StatusTone } from '../kit/values';
import { useSession } from '../session/use-session';
import { ArrivalDialog, type Arrival } from './arrival-dialog';
import { grantMessages } from './grant-messages';
import { OUTBOX_PATH, outboxMessages, userMessages as words } from './messages';
import { UserDialog } from './user-dialog';

const { columns, resend, reset, remove } = words;

const TONES: Record<Administrator['status'], StatusTone> = {
  ACTIVE: 'good',
  INVITED: 'busy',
  INVITATION_EXPIRED: 'warning',
  NO_ACCESS: 'bad',
};

type Tell = (arrival: Arrival) => void;

export default function UsersPage(): ReactElement {
  const [arrival, tell] = useState<Arrival>();
  const [filter, setFilter] = useState('');
  const readsOutbox = useCan(listOutbox.access);
  const add = (
    <DialogButton
      requires={createUser.access}
      appearance="primary"
      dialog={(close) => <UserDialog values={BLANK_USER} added={tell} close={close} />}
    >
      {words.add}
    </DialogButton>
  );
  const search = (
    <Input
      type="search"
      aria-label={words.filter}
      placeholder={words.filter}
      contentBefore={<Search20Regular />}
      style={{ width: 280 }}
      value={filter}
      onChange={(_, { value }) => setFilter(value)}
    />
  );
  return (
    <Page
      title={words.title}
      actions={
        <>
          <LinkButton to={GRANTS_PATH}>{grantMessages.title}</LinkButton>
          {readsOutbox && <LinkButton to={OUTBOX_PATH}>{outboxMessages.title}</LinkButton>}
          {add}
        </>
      }
    >
      <Loaded resource={useResource(userListMachine, undefined)}>
        {({ users }) => (
          <Card title={words.total(users.length)} actions={search}>
            <RowsTable
              rows={users
                .filter((user) => matchesUser(user, filter))
                .toSorted((a, b) => a.email.localeCompare(b.email))}
              keyOf={({ login_id }) => login_id}
              empty={words.noMatch}
              columns={{
                [columns.user]: (user) => <Identity user={user} />,
                [columns.access]: ({ roles, grant }) => (
                  <Stack $gap={0}>
                    <Reported value={roles.map(({ name }) => name).join(', ') || words.noRoles} />
                    {grant && grant.profiles.length > 0 && (
                      <Muted>{words.profiles(grant.profiles.length)}</Muted>
                    )}
                  </Stack>
                ),
                [columns.status]: ({ status }) => (
                  <StatusBadge tone={TONES[status]}>{words.statuses[status]}</StatusBadge>
                ),
                [columns.signIn]: ({ auth_method, has_authenticator }) =>
                  auth_method === 'PASSWORD' && has_authenticator
                    ? words.withAuthenticator
                    : words.methods[auth_method],
                [columns.lastSignIn]: (user) => <LastSignIn user={user} />,
              }}
              actions={(user) => <UserActions user={user} tell={tell} />}
            />
          </Card>
        )}
      </Loaded>
      {arrival && <ArrivalDialog arrival={arrival} close={() => tell(undefined)} />}
    </Page>
  );
}

function Identity({ user }: { user: Administrator }): ReactElement {
  const isSelf = useSession().loginId === user.login_id;
  return (
    <Stack $gap={0}>
      <Row $gap={6}>
        <Reported value={`${user.first_name} ${user.last_name}`} />
        {isSelf && <StatusBadge tone="quiet">{words.you}</StatusBadge>}
        {user.is_recovery_user && <StatusBadge tone="quiet">{words.recovery}</StatusBadge>}
      </Row>
      <Muted>{user.email}</Muted>
    </Stack>
  );
}

function LastSignIn({
  user: { email, last_sign_in_time: time },
}: {
  user: Administrator;
}): ReactElement {
  const mayAudit = useCan({ permission: 'org.audits:READ' });
  if (!time) return <Muted>{words.never}</Muted>;
  const shown = <Time isShort value={time} />;
  return mayAudit ? (
    <TextLink href={linkTo(auditPage.path, { criteria: { actor: [email] } })}>{shown}</TextLink>
  ) : (
    shown
  );
}

function UserActions({ user, tell }: { user: Administrator; tell: Tell }): ReactElement {
  const { login_id: id, email, status } = user;
  const isSelf = useSession().loginId === id;
  const mayEdit = useCan(updateUser.access);
  if (mayEdit && user.grant?.can_manage === false) return <Muted>{words.beyondYou}</Muted>;
  return (
    <Row $gap={6}>
      <DialogButton
        requires={updateUser.access}
        size="small"
        dialog={(close) => <UserDialog values={valuesOfUser(user)} added={tell} close={close} />}
      >
        {words.edit}
      </DialogButton>
      {!isSelf && (
        <ConfirmButton
          requires={deleteUser.access}
          size="small"
          question={() => ({
            title: remove.title(email),
            confirmLabel: remove.confirm,
            change: userDeletion(id),
            success: remove.done,
            failureTitle: remove.failed,
            children: <Paragraph>{remove.detail}</Paragraph>,
          })}
        >
          {remove.button}
        </ConfirmButton>
      )}
      {(status === 'INVITED' || status === 'INVITATION_EXPIRED') && (
        <ConfirmButton
          requires={resendInvitation.access}
          size="small"
          question={() => ({
            title: resend.title(email),
            confirmLabel: resend.confirm,
            change: newInvitation(id, (invitation) =>
              tell({ title: resend.outcome, invitation, password: null }),
            ),
            success: '',
            children: <Paragraph>{resend.detail}</Paragraph>,
          })}
        >
          {resend.button}
        </ConfirmButton>
      )}
      {user.has_authenticator && (
        <ConfirmButton
          requires={resetAuthenticator.access}
          size="small"
          question={() => ({
            title: reset.title(email),
            confirmLabel: reset.confirm,
            change: authenticatorReset(id),
            success: reset.done,
            failureTitle: reset.failed,
            children: <Paragraph>{reset.detail}</Paragraph>,
          })}
        >
          {reset.button}
        </ConfirmButton>
      )}
    </Row>
  );
}
