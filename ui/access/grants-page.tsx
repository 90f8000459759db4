import type { ReactElement, ReactNode } from 'react';
import { createGrant, isKeyPrincipal, type GrantView } from '../../api/access/grants';
import type { Role } from '../../api/access/roles';
import { grantLink, grantListMachine } from '../../machines/access/grants.machine';
import { userListMachine } from '../../machines/access/users.machine';
import { Card } from '../kit/card';
import { DialogButton } from '../kit/dialog-button';
import { revealControls } from '../kit/format';
import { Row, TextLink } from '../kit/layout';
import { Page } from '../kit/page';
import { RowsTable } from '../kit/simple-table';
import { Loaded } from '../kit/states';
import { useResource } from '../kit/use-resource';
import { StatusBadge } from '../kit/values';
import { describeChange, GrantExpiry, nameRoles, usePermittedRoles } from './grant-cells';
import { GiveRoleDialog } from './grant-dialogs';
import { grantMessages as words } from './grant-messages';
import { userMessages, USERS_PATH } from './messages';

const { labels, without } = words;

export default function GrantsPage(): ReactElement {
  const roles = usePermittedRoles();
  return (
    <Page title={words.title} parent={{ title: userMessages.title, path: USERS_PATH }}>
      <WithoutAccess roles={roles} />
      <Card {...words.held}>
        <Loaded resource={useResource(grantListMachine, undefined)}>
          {({ results }) => (
            <RowsTable
              rows={results.toSorted((a, b) => a.principal_name.localeCompare(b.principal_name))}
              keyOf={({ principal }) => principal}
              columns={{
                [labels.who]: ({ principal, principal_name }) => (
                  <Row>
                    <TextLink href={grantLink(principal)}>
                      {revealControls(principal_name)}
                    </TextLink>
                    {isKeyPrincipal(principal) && (
                      <StatusBadge tone="quiet">{words.key}</StatusBadge>
                    )}
                  </Row>
                ),
                [labels.access]: (grant) => describeAccess(grant, roles),
                [labels.ends]: (row) => <GrantExpiry {...row} />,
                [labels.changed]: describeChange,
              }}
            />
          )}
        </Loaded>
      </Card>
    </Page>
  );
}

function describeAccess({ roles, profiles }: GrantView, known: Role[]): string {
  const parts = [
    nameRoles(roles, known),
    profiles.length > 0 && userMessages.profiles(profiles.length),
  ];
  return parts.filter(Boolean).join(' · ') || userMessages.noRoles;
}

function WithoutAccess({ roles }: { roles: Role[] }): ReactNode {
  const users = useResource(userListMachine, undefined).data?.users.filter(({ grant }) => !grant);
  if (!users?.length) return null;
  return (
    <Card title={without.title} hint={without.hint}>
      <RowsTable
        rows={users}
        keyOf={({ login_id }) => login_id}
        columns={{
          [userMessages.columns.user]: ({ email }) => email,
        }}
        actions={(user) => (
          <DialogButton
            requires={createGrant.access}
            size="small"
            dialog={(close) => <GiveRoleDialog user={user} roles={roles} close={close} />}
          >
            {without.give}
          </DialogButton>
        )}
      />
    </Card>
  );
}
