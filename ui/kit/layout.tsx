import { tokens } from '@fluentui/react-components';
import type { PropsWithChildren } from 'react';
import { Link } from 'wouter';
import { styled } from 'styled-components';
import { revealed } from './format';

export const HAIRLINE = `1px solid ${tokens.colorNeutralStroke2}`;

/** For the parts that names, paths and descriptions are put in. */
function revealing({ children }: PropsWithChildren): PropsWithChildren {
  return { children: revealed(children) };
}

export const Row = styled.div<{ $gap?: number; $wrap?: boolean }>`
  display: flex;
  align-items: center;
  gap: ${({ $gap = 8 }) => $gap}px;
  flex-wrap: ${({ $wrap }) => ($wrap ? 'wrap' : 'nowrap')};
  min-width: 0;
`;

export const Stack = styled.div<{ $gap?: number }>`
  display: flex;
  flex-direction: column;
  gap: ${({ $gap = 12 }) => $gap}px;
  min-width: 0;
`;

/** Fields two to a line. */
export const FieldPair = styled.div`
  display: grid;
  grid-template-columns: repeat(2, minmax(0, 1fr));
  align-items: start;
  gap: 14px;
`;

export const Spacer = styled.span`
  flex: 1;
`;

export const Surface = styled.div`
  background: ${tokens.colorNeutralBackground1};
  border: ${HAIRLINE};
  border-radius: ${tokens.borderRadiusXLarge};
`;

/** Often a name that a user or a log chose, so direction overrides in it are shown. */
export const Heading = styled.h2.attrs(({ children }) => ({ children: revealed(children) }))`
  margin: 0;
  font-size: ${tokens.fontSizeBase400};
  font-weight: ${tokens.fontWeightSemibold};
  line-height: ${tokens.lineHeightBase400};
  overflow-wrap: anywhere;
`;

export const Eyebrow = styled.h3`
  margin: 0;
  color: ${tokens.colorNeutralForeground3};
  font-size: 11px;
  font-weight: ${tokens.fontWeightSemibold};
  letter-spacing: 0.05em;
  text-transform: uppercase;
`;

export const Muted = styled.span`
  color: ${tokens.colorNeutralForeground3};
  font-size: ${tokens.fontSizeBase200};
`;

export const Paragraph = styled.p.attrs(revealing)`
  margin: 0;
  color: ${tokens.colorNeutralForeground2};
  overflow-wrap: anywhere;
`;

export const Mono = styled.span.attrs(revealing)`
  font-family: ${tokens.fontFamilyMonospace};
  font-size: ${tokens.fontSizeBase200};
`;

export const Truncated = styled.span.attrs(revealing)`
  min-width: 0;
  overflow: hidden;
  text-overflow: ellipsis;
  white-space: nowrap;
`;

export const CodeBlock = styled.pre`
  margin: 0;
  padding: 8px 10px;
  border-radius: ${tokens.borderRadiusMedium};
  background: ${tokens.colorNeutralBackground3};
  font-family: ${tokens.fontFamilyMonospace};
  font-size: ${tokens.fontSizeBase200};
  overflow-wrap: anywhere;
  white-space: pre-wrap;
`;

export const PlainList = styled.ul`
  margin: 0;
  padding: 0;
  list-style: none;
`;

export const TextLink = styled(Link).attrs(revealing)`
  color: ${tokens.colorBrandForegroundLink};
  text-decoration: none;

  &:hover {
    text-decoration: underline;
  }
`;

export const VisuallyHidden = styled.span`
  position: absolute;
  width: 1px;
  height: 1px;
  overflow: hidden;
  clip-path: inset(50%);
  white-space: nowrap;
`;
