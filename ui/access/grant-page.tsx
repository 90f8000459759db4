import type { ReactElement } from 'react';
import { useParams } from 'wouter';
import {
  deleteGrant,
  isKeyPrincipal,
  principalOf,
  updateGrant,
  type GrantView,
} from '../../api/access/grants';
import { grantMachine, GRANTS_PATH, revocation } from '../../machines/access/grants.machine';
import { Card } from '../kit/card';
import { ConfirmButton, DialogButton } from '../kit/dialog-button';
import { revealControls } from '../kit/format';
import { Paragraph } from '../kit/layout';
import { Notice } from '../kit/notice';
import { Page } from '../kit/page';
import { RowsTable } from '../kit/simple-table';
import { Loaded } from '../kit/states';
import { useServices } from '../kit/use-flow';
import { useResource } from '../kit/use-resource';
import { StatusBadge } from '../kit/values';
import { useSession } from '../session/use-session';
import { describeChange, GrantExpiry, nameRoles, usePermittedRoles } from './grant-cells';
import { ExpiryDialog } from './grant-dialogs';
import { grantMessages as words } from './grant-messages';
import { accessMessages } from './messages';
import { ProfilesCard } from './profiles-card';

const { labels, expiry, revoke } = words;

export default function GrantPage(): ReactElement {
  const { principal = '' } = useParams<{ principal?: string }>();
  const resource = useResource(grantMachine, { principal });
  const roles = usePermittedRoles();
  const { loginOrgKey, loginId } = useSession();
  const { data } = resource;
  const isOwn = principal === principalOf('user', loginOrgKey, loginId);
  const mayManage = !isOwn && data?.can_manage === true;

  return (
    <Page
      title={data ? revealControls(data.principal_name) : words.title}
      parent={{ title: words.title, path: GRANTS_PATH }}
      badges={isKeyPrincipal(principal) && <StatusBadge tone="quiet">{words.key}</StatusBadge>}
      actions={mayManage && <GrantActions grant={data} />}
    >
      <Loaded resource={resource}>
        {(grant) => (
          <>
            {!mayManage && (
              <Notice tone="info">{isOwn ? accessMessages.own : words.beyondYou}</Notice>
            )}
            <Card title={labels.access}>
              <RowsTable
                rows={[grant]}
                keyOf={({ version }) => version}
                columns={{
                  [accessMessages.roles]: () => nameRoles(grant.roles, roles) || words.byProfiles,
                  [labels.ends]: (row) => <GrantExpiry {...row} />,
                  [labels.changed]: describeChange,
                }}
              />
            </Card>
            {(grant.profiles.length > 0 || grant.roles.length === 0) && (
              <ProfilesCard grant={grant} roles={roles} mayManage={mayManage} />
            )}
          </>
        )}
      </Loaded>
    </Page>
  );
}

function GrantActions({ grant }: { grant: GrantView }): ReactElement {
  const { location } = useServices();
  const { principal, principal_name: name } = grant;
  return (
    <>
      <DialogButton
        requires={updateGrant.access}
        dialog={(close) => <ExpiryDialog grant={grant} close={close} />}
      >
        {expiry.button}
      </DialogButton>
      {/* A key without a grant would be of no use, so it is deleted instead. */}
      {!isKeyPrincipal(principal) && (
        <ConfirmButton
          requires={deleteGrant.access}
          question={() => ({
            title: revoke.title(name),
            confirmLabel: revoke.button,
            change: revocation(principal),
            success: revoke.done,
            confirmed: () => location.replace(GRANTS_PATH),
            children: <Paragraph>{revoke.detail}</Paragraph>,
          })}
        >
          {revoke.button}
        </ConfirmButton>
      )}
    </>
  );
}
