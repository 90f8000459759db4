import { tokens } from '@fluentui/react-components';
import { AddCircle16Regular, Copy16Regular, SubtractCircle16Regular } from '@fluentui/react-icons';
import { createContext, useContext, type ReactElement, type ReactNode } from 'react';
import { styled } from 'styled-components';
import type { Refinement } from '../../../machines/kit/search-definition';
import { HAIRLINE } from '../../kit/layout';
import { kitMessages } from '../../kit/messages';
import { useCopy } from '../../kit/use-copy';

const { pivot: words } = kitMessages;

export const RefineContext = createContext<(refinement: Refinement) => void>(() => undefined);

const Cell = styled.div`
  position: relative;
  overflow: hidden;
  line-height: 26px;
  text-overflow: ellipsis;
`;

const Tools = styled.span`
  position: absolute;
  inset: 1px 0 1px auto;
  display: none;
  border: ${HAIRLINE};
  border-radius: ${tokens.borderRadiusMedium};
  background: ${tokens.colorNeutralBackground1};

  td:hover & {
    display: flex;
  }

  button {
    all: unset;
    display: grid;
    place-items: center;
    width: 18px;
    color: ${tokens.colorNeutralForeground2};
  }

  button:hover {
    color: ${tokens.colorBrandForeground1};
  }
`;

interface PivotProps {
  /** Without it the value can only be copied. */
  field?: string;
  value: string | number | undefined;
  children: ReactNode;
}

/** A cell's value with include, exclude and copy under the pointer. By keyboard, the panel has them. */
export function Pivot({ field, value, children }: PivotProps): ReactNode {
  const refine = useContext(RefineContext);
  const copy = useCopy();
  if (value === undefined) return children;
  const text = String(value);
  return (
    <Cell>
      {children}
      <Tools>
        {field && (
          <Tool
            label={words.include}
            icon={<AddCircle16Regular />}
            act={() => refine({ kind: 'include', field, value: text })}
          />
        )}
        {field && (
          <Tool
            label={words.exclude}
            icon={<SubtractCircle16Regular />}
            act={() => refine({ kind: 'exclude', field, value: text })}
          />
        )}
        <Tool label={words.copy} icon={<Copy16Regular />} act={() => copy(text)} />
      </Tools>
    </Cell>
  );
}

function Tool({
  label,
  icon,
  act,
}: {
  label: string;
  icon: ReactNode;
  act: () => void;
}): ReactElement {
  return (
    <button type="button" tabIndex={-1} aria-label={label} title={label} onClick={act}>
      {icon}
    </button>
  );
}
