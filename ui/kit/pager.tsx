import { Select } from '@fluentui/react-components';
import { ChevronLeft20Regular, ChevronRight20Regular } from '@fluentui/react-icons';
import { useId, type ReactElement } from 'react';
import { styled } from 'styled-components';
import { PAGE_SIZES, type Paging } from '../../machines/kit/search-definition';
import type { ResultPage } from '../../machines/kit/search.machine';
import { IconButton } from './buttons';
import { formatNumber } from './format';
import { HAIRLINE, Muted, Row, Spacer, Truncated } from './layout';
import { kitMessages } from './messages';

const { table: words } = kitMessages;

const Footer = styled(Row)`
  flex: none;
  padding: 4px 8px 4px 14px;
  border-top: ${HAIRLINE};
  white-space: nowrap;
`;

interface PagerProps {
  paging: Paging;
  page: ResultPage;
  isDisabled?: boolean;
  turn: (paging: Paging) => void;
}

export function Pager({
  paging: { fromRow, maxRows },
  page,
  isDisabled = false,
  turn,
}: PagerProps): ReactElement {
  const { num_found: found, num_available: available } = page;
  const lastRow = Math.min(fromRow + maxRows - 1, available);
  const sizes = [...new Set([...PAGE_SIZES, maxRows])].toSorted((a, b) => a - b);
  const id = useId();
  return (
    <Footer>
      <Muted as="label" htmlFor={id}>
        {words.pageSize}
      </Muted>
      <Select
        id={id}
        size="small"
        value={maxRows}
        disabled={isDisabled}
        onChange={(_, { value }) => turn({ fromRow: 1, maxRows: Number(value) })}
      >
        {sizes.map((size) => (
          <option key={size} value={size}>
            {formatNumber(size)}
          </option>
        ))}
      </Select>
      {available < found && <Truncated as={Muted}>{words.reachable(available)}</Truncated>}
      <Spacer />
      <Muted>{words.range(fromRow, lastRow, found)}</Muted>
      <IconButton
        label={words.previous}
        icon={<ChevronLeft20Regular />}
        disabled={isDisabled || fromRow === 1}
        onClick={() => turn({ fromRow: Math.max(fromRow - maxRows, 1), maxRows })}
      />
      <IconButton
        label={words.next}
        icon={<ChevronRight20Regular />}
        disabled={isDisabled || lastRow >= available}
        onClick={() => turn({ fromRow: fromRow + maxRows, maxRows })}
      />
    </Footer>
  );
}
