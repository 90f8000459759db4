import {
  Button,
  Menu,
  MenuItem,
  MenuList,
  MenuPopover,
  MenuTrigger,
  tokens,
} from '@fluentui/react-components';
import { MoreHorizontal16Regular } from '@fluentui/react-icons';
import type { ReactElement, ReactNode } from 'react';
import { styled } from 'styled-components';
import type { Refinement } from '../../machines/kit/search-definition';
import { revealControls } from './format';
import { Eyebrow, Mono, Stack, TextLink } from './layout';
import { kitMessages } from './messages';
import { useCopy } from './use-copy';

const { pivot: words } = kitMessages;

const List = styled.dl`
  margin: 0;
  font-size: 13px;

  > div {
    display: grid;
    grid-template-columns: 104px minmax(0, 1fr) 24px;
    gap: 8px;
    min-height: 26px;
  }

  dt,
  dd:first-of-type {
    padding: 3px 0;
  }

  dt {
    color: ${tokens.colorNeutralForeground3};
  }

  dd {
    margin: 0;
    overflow-wrap: anywhere;
  }

  dd:last-child > button:not(:focus-visible, [aria-expanded='true']) {
    opacity: 0;
  }

  > div:hover dd:last-child > button {
    opacity: 1;
  }
`;

export interface Detail {
  label: string;
  /** A detail without a value is left out. */
  value: string | number | undefined;
  /** Shown in place of the value. */
  shown?: ReactNode;
  /** The list's field that the value can be filtered by. */
  field?: string;
  link?: string;
  isCode?: true;
}

interface DetailsProps {
  title: string;
  details: Detail[];
  /** Left out where there is no list to filter. */
  refine?: (refinement: Refinement) => void;
  children?: ReactNode;
}

/** A titled group of values, each of which can be copied or turned into a filter. */
export function Details({ title, details, refine, children }: DetailsProps): ReactNode {
  const known = details.filter(({ value }) => value !== undefined && value !== '');
  if (known.length === 0 && !children) return null;
  return (
    <Stack $gap={6}>
      <Eyebrow>{title}</Eyebrow>
      {children}
      <List>
        {known.map((detail) => (
          <div key={detail.label}>
            <dt>{detail.label}</dt>
            <dd>
              <DetailValue {...detail} />
            </dd>
            <dd>
              <PivotMenu detail={detail} refine={refine} />
            </dd>
          </div>
        ))}
      </List>
    </Stack>
  );
}

function DetailValue({ value, shown, link, isCode }: Detail): ReactNode {
  const text = shown ?? revealControls(String(value));
  const styledText = isCode ? <Mono>{text}</Mono> : text;
  return link ? <TextLink href={link}>{styledText}</TextLink> : styledText;
}

function PivotMenu({
  detail,
  refine,
}: { detail: Detail } & Pick<DetailsProps, 'refine'>): ReactElement {
  const copy = useCopy();
  const { field, label } = detail;
  const value = String(detail.value);
  return (
    <Menu>
      <MenuTrigger disableButtonEnhancement>
        <Button
          size="small"
          appearance="subtle"
          aria-label={words.menu(label)}
          icon={<MoreHorizontal16Regular />}
        />
      </MenuTrigger>
      <MenuPopover>
        <MenuList>
          {field && refine && (
            <MenuItem onClick={() => refine({ kind: 'include', field, value })}>
              {words.include}
            </MenuItem>
          )}
          {field && refine && (
            <MenuItem onClick={() => refine({ kind: 'exclude', field, value })}>
              {words.exclude}
            </MenuItem>
          )}
          <MenuItem onClick={() => copy(value)}>{words.copy}</MenuItem>
        </MenuList>
      </MenuPopover>
    </Menu>
  );
}
