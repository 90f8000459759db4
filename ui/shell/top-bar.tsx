import {
  Badge,
  Button,
  Menu,
  MenuButton,
  MenuDivider,
  MenuGroup,
  MenuGroupHeader,
  MenuItem,
  MenuList,
  MenuPopover,
  MenuTrigger,
  tokens,
} from '@fluentui/react-components';
import {
  ArrowSwap20Regular,
  Building20Regular,
  Copy20Regular,
  Flowchart20Regular,
} from '@fluentui/react-icons';
import { lazy, Suspense, useState, type ReactElement } from 'react';
import { styled } from 'styled-components';
import { useIsReadOnly } from '../kit/access';
import { HAIRLINE, Muted, Row, Spacer, Truncated } from '../kit/layout';
import { useCopy } from '../kit/use-copy';
import { AccountMenu } from '../session/account-menu';
import { delegationMessages } from '../session/delegation-messages';
import type { SessionControls } from '../session/session-gate';
import { KeyboardTools } from './keyboard-tools';
import { shellMessages } from './messages';
import { ThemeMenu } from './theme';

const Bell = lazy(() => import('../notifications/bell'));
const OrganisationSwitcher = lazy(() => import('../session/organisation-switcher'));

export const Bar = styled(Row).attrs({ as: 'header' })`
  box-sizing: border-box;
  height: 48px;
  padding: 0 12px;
  border-bottom: ${HAIRLINE};
  background: ${tokens.colorNeutralBackground1};
  white-space: nowrap;

  /* Only the two names give way. */
  > :not(.fui-MenuButton) {
    flex-shrink: 0;
  }
`;

const Products = styled(Muted)`
  display: block;
  padding: 0 8px 6px;
`;

interface TopBarProps extends SessionControls {
  showsMachines: boolean;
  toggleMachines: () => void;
}

export function TopBar({
  workspace,
  showsMachines,
  toggleMachines,
  signOut,
  switchTo,
}: TopBarProps): ReactElement {
  const { currentOrgSimulated, loginId } = workspace.session;
  const isReadOnly = useIsReadOnly();
  return (
    <Bar>
      <OrganisationMenu workspace={workspace} switchTo={switchTo} />
      {currentOrgSimulated && (
        <Badge appearance="outline" color="informative" title={shellMessages.simulatedHint}>
          {shellMessages.simulated}
        </Badge>
      )}
      {isReadOnly && <Badge color="warning">{shellMessages.readOnly}</Badge>}
      <Spacer />
      <KeyboardTools toggleMachines={toggleMachines} signOut={signOut} />
      <Button
        appearance="subtle"
        icon={<Flowchart20Regular />}
        data-tip="machines"
        aria-pressed={showsMachines}
        onClick={toggleMachines}
      >
        {shellMessages.showMachines}
      </Button>
      <Suspense>
        <Bell loginId={loginId} />
      </Suspense>
      <ThemeMenu />
      <AccountMenu signOut={signOut} />
    </Bar>
  );
}

function OrganisationMenu({
  workspace: { session, rights },
  switchTo,
}: Omit<SessionControls, 'signOut'>): ReactElement {
  const copy = useCopy();
  const [isChoosing, setChoosing] = useState(false);
  const { organisation: words } = shellMessages;
  const { currentOrgName: name, currentOrgKey: key } = session;
  return (
    <>
      <Menu>
        <MenuTrigger disableButtonEnhancement>
          <MenuButton
            appearance="subtle"
            icon={<Building20Regular />}
            aria-label={words.menu(name)}
          >
            <Truncated>{name}</Truncated>
          </MenuButton>
        </MenuTrigger>
        <MenuPopover>
          <MenuList>
            {session.canSwitchOrg && (
              <MenuItem icon={<ArrowSwap20Regular />} onClick={() => setChoosing(true)}>
                {delegationMessages.switcher.open}
              </MenuItem>
            )}
            <MenuItem icon={<Copy20Regular />} secondaryContent={key} onClick={() => copy(key)}>
              {words.copyKey}
            </MenuItem>
            <MenuDivider />
            <MenuGroup>
              <MenuGroupHeader>{words.products}</MenuGroupHeader>
              <Products>
                {rights.entitlements.map((id) => words.entitlements.get(id) ?? id).join(', ')}
              </Products>
            </MenuGroup>
          </MenuList>
        </MenuPopover>
      </Menu>
      <Suspense>
        {isChoosing && (
          <OrganisationSwitcher
            session={session}
            switchTo={switchTo}
            close={() => setChoosing(false)}
          />
        )}
      </Suspense>
    </>
  );
}
