import { Switch } from '@fluentui/react-components';
import type { ReactElement } from 'react';
import { blockAccess } from '../../api/device-control/access';
import type { Block } from '../../api/device-control/blocks';
import { blockToggle, rightsChange } from '../../machines/device-control/blocks.machine';
import { useMayChange } from '../kit/access';
import { useInstantChange } from '../kit/use-instant-change';
import { usbMessages } from './messages';

const { blocking: words } = usbMessages;

export const BLOCK_SWITCHES = ['isBlocking', 'allow_write', 'allow_execute'] as const;

interface BlockSwitchProps {
  name: (typeof BLOCK_SWITCHES)[number];
  policy: { id: number; name: string };
  block: Block | undefined;
  isLocked?: boolean;
  /** In a table, the column says what it is for. */
  isLabelled?: boolean;
}

/** Without a block everything is allowed, so the two rights show as on and cannot be turned. */
export function BlockSwitch({
  name,
  policy,
  block,
  isLocked = false,
  isLabelled,
}: BlockSwitchProps): ReactElement {
  const { make } = useInstantChange();
  const isFixed = !useMayChange(blockAccess) || isLocked;
  const label = words.switches[name];
  const isRight = name !== 'isBlocking';
  return (
    <Switch
      {...(isLabelled ? { label } : { 'aria-label': words.inPolicy(label, policy.name) })}
      size="small"
      checked={isRight ? (block?.windows.approved_devices[name] ?? true) : block !== undefined}
      disabled={isFixed || (isRight && !block)}
      onChange={(_, { checked }) =>
        make(
          isRight && block
            ? rightsChange(block, { [name]: checked })
            : blockToggle(policy.id, block),
          { failure: words.failed },
        )
      }
    />
  );
}
