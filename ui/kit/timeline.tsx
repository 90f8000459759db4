import { tokens } from '@fluentui/react-components';
import type { ReactElement, ReactNode } from 'react';
import { styled } from 'styled-components';
import { Muted, PlainList, Row, Spacer } from './layout';
import { Time } from './values';

const Entry = styled.li`
  position: relative;
  margin-left: 4px;
  padding: 0 0 14px 16px;
  border-left: 1px solid ${tokens.colorNeutralStroke1};
  font-size: 13px;
  overflow-wrap: anywhere;
  white-space: pre-wrap;

  &::before {
    content: '';
    position: absolute;
    top: 6px;
    left: -5px;
    width: 9px;
    height: 9px;
    border-radius: 50%;
    background: ${tokens.colorBrandStroke1};
  }

  &:last-child {
    border-left-color: transparent;
  }

  time {
    white-space: nowrap;
  }
`;

export interface Moment {
  key: string;
  time: string;
  title: string;
  detail?: ReactNode;
}

export function Timeline({ moments }: { moments: Moment[] }): ReactElement {
  return (
    <PlainList as="ol">
      {moments.map(({ key, time, title, detail }) => (
        <Entry key={key}>
          <Row>
            <strong>{title}</strong>
            <Spacer />
            <Muted>
              <Time value={time} />
            </Muted>
          </Row>
          {detail}
        </Entry>
      ))}
    </PlainList>
  );
}
