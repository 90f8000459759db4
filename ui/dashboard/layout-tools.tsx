import {
  Button,
  Menu,
  MenuItem,
  MenuList,
  MenuPopover,
  MenuTrigger,
} from '@fluentui/react-components';
import { Add20Regular } from '@fluentui/react-icons';
import { useSelector } from '@xstate/react';
import type { ReactElement } from 'react';
import { dashboardMessages } from './messages';
import type { LayoutActor } from './widget-grid';

const { layout: words, widgets: titles } = dashboardMessages;

export default function LayoutTools({ actor }: { actor: LayoutActor }): ReactElement {
  const { layout, offered } = useSelector(actor, ({ context }) => context);
  const absent = offered.filter((id) => layout.every(({ i }) => i !== id));
  return (
    <>
      <Menu>
        <MenuTrigger disableButtonEnhancement>
          <Button icon={<Add20Regular />} disabledFocusable={absent.length === 0}>
            {words.add}
          </Button>
        </MenuTrigger>
        <MenuPopover>
          <MenuList>
            {absent.map((id) => (
              <MenuItem key={id} onClick={() => actor.send({ type: 'widget.added', id })}>
                {titles[id]}
              </MenuItem>
            ))}
          </MenuList>
        </MenuPopover>
      </Menu>
      <Button onClick={() => actor.send({ type: 'layout.reset' })}>{words.reset}</Button>
    </>
  );
}
