import {
  Button,
  Menu,
  MenuDivider,
  MenuItem,
  MenuItemCheckbox,
  MenuList,
  MenuPopover,
  MenuTrigger,
} from '@fluentui/react-components';
import { GroupList20Regular } from '@fluentui/react-icons';
import type { ReactElement } from 'react';
import { MAX_GROUP_FIELDS } from '../../api/investigate/search-jobs';
import { labelOf } from '../kit/field-words';
import { telemetryWords } from './field-words';
import { investigateMessages } from './messages';

const { groups: words } = investigateMessages;

interface GroupPickerProps {
  offered: string[];
  chosen: string[];
  choose: (fields: string[]) => void;
}

export function GroupPicker({ offered, chosen, choose }: GroupPickerProps): ReactElement {
  return (
    <Menu
      checkedValues={{ fields: chosen }}
      onCheckedValueChange={(_, { checkedItems }) => choose(checkedItems)}
    >
      <MenuTrigger disableButtonEnhancement>
        <Button
          size="small"
          appearance={chosen.length > 0 ? 'primary' : 'subtle'}
          icon={<GroupList20Regular />}
        >
          {words.button(chosen.map((field) => labelOf(telemetryWords, field).toLowerCase()))}
        </Button>
      </MenuTrigger>
      <MenuPopover>
        <MenuList>
          {offered.map((field) => (
            <MenuItemCheckbox
              key={field}
              name="fields"
              value={field}
              persistOnClick
              disabled={chosen.length >= MAX_GROUP_FIELDS && !chosen.includes(field)}
            >
              {labelOf(telemetryWords, field)}
            </MenuItemCheckbox>
          ))}
          <MenuDivider />
          <MenuItem disabled={chosen.length === 0} onClick={() => choose([])}>
            {words.ungroup}
          </MenuItem>
        </MenuList>
      </MenuPopover>
    </Menu>
  );
}
