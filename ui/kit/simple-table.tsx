import { tokens } from '@fluentui/react-components';
import { styled } from 'styled-components';
import { HAIRLINE } from './layout';

/** For a few fixed rows. A search's rows belong in `Results`. */
export const SimpleTable = styled.table`
  width: 100%;
  border-collapse: collapse;
  font-size: 13px;

  th,
  td {
    padding: 6px 8px;
    border-bottom: ${HAIRLINE};
    text-align: left;
    vertical-align: top;
  }

  thead th {
    color: ${tokens.colorNeutralForeground3};
    font-size: ${tokens.fontSizeBase200};
    font-weight: ${tokens.fontWeightSemibold};
  }

  [data-number] {
    font-variant-numeric: tabular-nums;
    text-align: right;
  }
`;
