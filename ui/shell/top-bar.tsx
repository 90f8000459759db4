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
  Building20Regular,
  Copy20Regular,
  Flowchart20Regular,
  PersonCircle20Regular,
  SignOut20Regular,
} from '@fluentui/react-icons';
import type { ReactElement } from 'react';
import { styled } from 'styled-components';
import type { Workspace } from '../../machines/session/workspace';
import { useIsReadOnly } from '../kit/access';
import { HAIRLINE, Muted, Row, Spacer } from '../kit/layout';
import { useCopy } from '../kit/use-copy';
import { shellMessages } from './messages';
import { ThemeMenu } from './theme';

export const Bar = styled(Row).attrs({ as: 'header' })`
  box-sizing: border-box;
  height: 48px;
  padding: 0 12px;
  border-bottom: ${HAIRLINE};
  background: ${tokens.colorNeutralBackground1};
`;

const Products = styled(Muted)`
  display: block;
  padding: 0 8px 6px;
`;

interface TopBarProps {
  workspace: Workspace;
  showsMachines: boolean;
  toggleMachines: () => void;
  signOut: () => void;
}

export function TopBar({
  workspace,
  showsMachines,
  toggleMachines,
  signOut,
}: TopBarProps): ReactElement {
  const { currentOrgSimulated, firstName, lastName, loginName } = workspace.session;
  const isReadOnly = useIsReadOnly();
  const name = `${firstName} ${lastName}`;
  return (
    <Bar>
      <OrganisationMenu workspace={workspace} />
      {currentOrgSimulated && (
        <Badge appearance="outline" color="informative" title={shellMessages.simulatedHint}>
          {shellMessages.simulated}
        </Badge>
      )}
      {isReadOnly && <Badge color="warning">{shellMessages.readOnly}</Badge>}
      <Spacer />
      <Button
        appearance="subtle"
        icon={<Flowchart20Regular />}
        aria-pressed={showsMachines}
        onClick={toggleMachines}
      >
        {shellMessages.showMachines}
      </Button>
      <ThemeMenu />
      <Menu>
        <MenuTrigger disableButtonEnhancement>
          <MenuButton
            appearance="subtle"
            icon={<PersonCircle20Regular />}
            aria-label={shellMessages.user.menu(name)}
          >
            {name}
          </MenuButton>
        </MenuTrigger>
        <MenuPopover>
          <MenuList>
            <MenuGroup>
              <MenuGroupHeader>{loginName}</MenuGroupHeader>
              <MenuItem icon={<SignOut20Regular />} onClick={signOut}>
                {shellMessages.user.signOut}
              </MenuItem>
            </MenuGroup>
          </MenuList>
        </MenuPopover>
      </Menu>
    </Bar>
  );
}

function OrganisationMenu({
  workspace: { session, rights },
}: {
  workspace: Workspace;
}): ReactElement {
  const copy = useCopy();
  const { organisation: words } = shellMessages;
  const { currentOrgName: name, currentOrgKey: key } = session;
  return (
    <Menu>
      <MenuTrigger disableButtonEnhancement>
        <MenuButton appearance="subtle" icon={<Building20Regular />} aria-label={words.menu(name)}>
          {name}
        </MenuButton>
      </MenuTrigger>
      <MenuPopover>
        <MenuList>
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
  );
}
