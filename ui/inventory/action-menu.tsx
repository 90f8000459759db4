import {
  Menu,
  MenuButton,
  MenuItem,
  MenuList,
  MenuPopover,
  MenuTrigger,
  Tooltip,
} from '@fluentui/react-components';
import { lazy, Suspense, useContext, useState, type ReactNode } from 'react';
import { groupAccess } from '../../api/asset-groups/groups';
import { ACTION_PERMISSIONS } from '../../api/inventory/device-actions';
import type { DeviceView } from '../../api/inventory/devices';
import {
  actionsFor,
  DEVICE_ACTIONS,
  type DeviceAction,
  type DeviceTarget,
} from '../../machines/inventory/action-rules';
import { AccessContext, useCan } from '../kit/access';
import { kitMessages } from '../kit/messages';
import { actionMessages as words } from './action-messages';

const DeviceActionDialog = lazy(() => import('./device-action-dialog'));
const MembershipDialog = lazy(() => import('../asset-groups/membership-dialog'));

type Choice = DeviceAction | 'groups';

interface ActionMenuProps {
  /** Read at the click, so that the menu need not follow a selection. */
  target: () => DeviceTarget;
  /** For one device: only what suits it is offered. */
  device?: DeviceView;
  size?: 'small';
}

export function useCanActOnDevices(): boolean {
  const { permissions } = useContext(AccessContext).rights;
  const canGroup = useCan(groupAccess('UPDATE'));
  return (
    canGroup || Object.values(ACTION_PERMISSIONS).some((needed) => permissions.includes(needed))
  );
}

/** It is absent for a user who may do none of it, and says why when it cannot be opened. */
export function ActionMenu({ target, device, size }: ActionMenuProps): ReactNode {
  const { rights, isReadOnly } = useContext(AccessContext);
  const [chosen, setChosen] = useState<{ choice: Choice; target: DeviceTarget }>();
  const canGroup = useCan(groupAccess('UPDATE'));
  const isAllowed = (action: DeviceAction): boolean =>
    rights.permissions.includes(ACTION_PERMISSIONS[DEVICE_ACTIONS[action].type]);
  const isImported = device?.data_origin === 'IMPORTED';
  const choices: Choice[] = [
    ...actionsFor(isImported ? undefined : device).filter(isAllowed),
    ...(canGroup ? (['groups'] as const) : []),
  ];
  if (choices.length === 0) return null;
  if (isImported || isReadOnly) {
    return (
      <Tooltip
        content={isImported ? words.imported : kitMessages.readOnlyHint}
        relationship="description"
      >
        <MenuButton size={size} disabledFocusable>
          {words.menu}
        </MenuButton>
      </Tooltip>
    );
  }

  const close = (): void => setChosen(undefined);
  return (
    <>
      <Menu>
        <MenuTrigger disableButtonEnhancement>
          <MenuButton size={size}>{words.menu}</MenuButton>
        </MenuTrigger>
        <MenuPopover>
          <MenuList>
            {choices.map((choice) => (
              <MenuItem key={choice} onClick={() => setChosen({ choice, target: target() })}>
                {choice === 'groups' ? words.groups : words.actions[choice].label}
              </MenuItem>
            ))}
          </MenuList>
        </MenuPopover>
      </Menu>
      <Suspense>
        {chosen?.choice === 'groups' && <MembershipDialog target={chosen.target} close={close} />}
        {chosen && chosen.choice !== 'groups' && (
          <DeviceActionDialog action={chosen.choice} target={chosen.target} close={close} />
        )}
      </Suspense>
    </>
  );
}
