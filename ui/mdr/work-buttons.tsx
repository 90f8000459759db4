import {
  Menu,
  MenuButton,
  MenuItem,
  MenuList,
  MenuPopover,
  MenuTrigger,
} from '@fluentui/react-components';
import { useSelector } from '@xstate/react';
import type { ReactNode } from 'react';
import type { ActorRefFrom } from 'xstate';
import { changesManaged } from '../../api/mdr/access';
import { determines, type WorkflowType } from '../../api/mdr/workflow';
import { workOn, type WorkTarget } from '../../machines/mdr/workflow-rules';
import type { managedWorkflowMachine } from '../../machines/mdr/workflow.machine';
import { useCan, useIsReadOnly } from '../kit/access';
import { ChangeButton } from '../kit/buttons';
import { queueMessages } from './messages';

export type WorkflowActor = ActorRefFrom<typeof managedWorkflowMachine>;

const { work: words } = queueMessages;

const EVERYDAY: readonly WorkflowType[] = ['CLAIM', 'DETERMINE_AND_CLOSE'];

interface WorkButtonsProps {
  workflow: WorkflowActor;
  offered: readonly WorkflowType[];
  /** Which of them stand in a menu, where there is more than one. */
  inMenu: 'all' | 'rarer';
  /** Called on a click, so that the buttons need not follow a selection. */
  target: () => WorkTarget;
}

export function WorkButtons({ workflow, offered, inMenu, target }: WorkButtonsProps): ReactNode {
  const isBusy = useSelector(workflow, (state) => !state.matches('ready'));
  const isReadOnly = useIsReadOnly();
  if (!useCan(changesManaged)) return null;

  const isButton = (type: WorkflowType): boolean =>
    offered.length === 1 || (inMenu === 'rarer' && EVERYDAY.includes(type));
  const request = (type: WorkflowType): void =>
    workflow.send({ type: 'work.requested', values: workOn(target(), type) });
  const listed = offered.filter((type) => !isButton(type));
  return (
    <>
      {offered.filter(isButton).map((type) => (
        <ChangeButton
          key={type}
          requires={changesManaged}
          size="small"
          disabledFocusable={isBusy}
          onClick={() => request(type)}
        >
          {labelOf(type)}
        </ChangeButton>
      ))}
      {listed.length > 0 && (
        <Menu>
          <MenuTrigger disableButtonEnhancement>
            <MenuButton size="small">{words.more}</MenuButton>
          </MenuTrigger>
          <MenuPopover>
            <MenuList>
              {listed.map((type) => (
                <MenuItem key={type} disabled={isBusy || isReadOnly} onClick={() => request(type)}>
                  {labelOf(type)}
                </MenuItem>
              ))}
            </MenuList>
          </MenuPopover>
        </Menu>
      )}
    </>
  );
}

function labelOf(type: WorkflowType): string {
  return words.verbs[type] + (determines(type) || type === 'CLOSE' ? '…' : '');
}
