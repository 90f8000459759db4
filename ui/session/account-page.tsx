import { useState, type ReactElement } from 'react';
import { toIso } from '../../api/kit/time-range';
import {
  localeMachine,
  ownLicenceMachine,
  ownPermissionsMachine,
} from '../../machines/session/account.machine';
import { delegationsMachine } from '../../machines/session/delegations.machine';
import { PermissionSummary } from '../access/permission-summary';
import { Card, CardColumns } from '../kit/card';
import { ChoiceField } from '../kit/choice-field';
import { Details } from '../kit/details';
import { DialogButton } from '../kit/dialog-button';
import { formatDateTime, formatNumber } from '../kit/format';
import { Paragraph, Stack } from '../kit/layout';
import { Page } from '../kit/page';
import { Loaded } from '../kit/states';
import { useResource } from '../kit/use-resource';
import { ChangePasswordDialog, describeLocale, FormatsDialog } from './account-dialogs';
import { accountMessages } from './account-messages';
import { menuMessages } from './menu-messages';
import { useSession } from './use-session';

const { signIn, formats, licence, permissions: held } = accountMessages;

const EXAMPLE_NUMBER = 1_234_567.8;

export default function AccountPage(): ReactElement {
  const { firstName, lastName, loginName, loginId, authType, locale, timeZone, serverTime } =
    useSession();
  const inForce = useResource(localeMachine, loginId).data?.locale;
  const byBrowser = inForce ? `${formats.browser}: ${describeLocale(inForce)}` : formats.browser;
  const hasPassword = authType === 'PASSWORD';
  return (
    <Page title={menuMessages.account} subtitle={`${firstName} ${lastName}`}>
      <CardColumns>
        <Stack>
          <Card
            title={signIn.title}
            actions={
              hasPassword && (
                <DialogButton
                  requires={{}}
                  dialog={(close) => <ChangePasswordDialog close={close} />}
                >
                  {signIn.change}
                </DialogButton>
              )
            }
          >
            <Paragraph>
              {hasPassword ? signIn.byPassword(loginName) : signIn.bySso(loginName)}
            </Paragraph>
          </Card>
          <Card
            title={formats.title}
            actions={
              <DialogButton requires={{}} dialog={(close) => <FormatsDialog close={close} />}>
                {formats.change}
              </DialogButton>
            }
          >
            <Details
              title={formats.current}
              details={[
                { label: formats.locale, value: locale ? describeLocale(locale) : byBrowser },
                { label: formats.timeZone, value: timeZone ?? formats.browser },
                {
                  label: formats.example,
                  value: `${formatDateTime(toIso(serverTime))} · ${formatNumber(EXAMPLE_NUMBER)}`,
                },
              ]}
            />
          </Card>
          <Card title={licence.title}>
            <Loaded resource={useResource(ownLicenceMachine, loginId)}>
              {({ acceptedVersion, current }) => (
                <>
                  {acceptedVersion && <strong>{licence.accepted(acceptedVersion)}</strong>}
                  {current.paragraphs.map((paragraph) => (
                    <Paragraph key={paragraph}>{paragraph}</Paragraph>
                  ))}
                </>
              )}
            </Loaded>
          </Card>
        </Stack>
        <PermissionsCard />
      </CardColumns>
    </Page>
  );
}

function PermissionsCard(): ReactElement {
  const { loginOrgKey, loginOrgName, currentOrgKey } = useSession();
  const [target, setTarget] = useState(currentOrgKey);
  const others = useResource(delegationsMachine, { q: '' }).data?.entries ?? [];
  const choices = [{ orgKey: loginOrgKey, name: loginOrgName }, ...others].map(
    ({ orgKey, name }) => ({ value: orgKey, label: `${name} (${orgKey})` }),
  );
  return (
    <Card title={held.title}>
      {others.length > 0 && (
        <ChoiceField
          label={held.organisation}
          choices={choices}
          value={target}
          choose={setTarget}
        />
      )}
      <HeldPermissions key={target} targetOrgKey={target} />
    </Card>
  );
}

function HeldPermissions({ targetOrgKey }: { targetOrgKey: string }): ReactElement {
  const { loginOrgKey: org, loginId } = useSession();
  return (
    <Loaded resource={useResource(ownPermissionsMachine, { org, loginId, targetOrgKey })}>
      {({ permissions }) => <PermissionSummary permissions={permissions} empty={held.none} />}
    </Loaded>
  );
}
