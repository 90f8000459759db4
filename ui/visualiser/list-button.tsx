import { tokens } from '@fluentui/react-components';
import { styled } from 'styled-components';

/** A row of a list that can be chosen. The chosen one has `aria-current`. */
export const ListButton = styled.button`
  all: unset;
  display: flex;
  align-items: center;
  gap: 8px;
  box-sizing: border-box;
  width: 100%;
  min-height: 24px;
  padding: 2px 8px;
  border-radius: ${tokens.borderRadiusMedium};
  cursor: pointer;
  font-size: 13px;
  overflow-wrap: anywhere;

  &:hover {
    background: ${tokens.colorSubtleBackgroundHover};
  }

  &:focus-visible {
    outline: 2px solid ${tokens.colorStrokeFocus2};
    outline-offset: -2px;
  }

  &[aria-current='true'],
  &[aria-current='page'] {
    background: ${tokens.colorBrandBackground2};
    font-weight: ${tokens.fontWeightSemibold};
  }
`;
