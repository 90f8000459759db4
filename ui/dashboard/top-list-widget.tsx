import { tokens } from '@fluentui/react-components';
import { DataBarHorizontal24Regular } from '@fluentui/react-icons';
import type { ReactElement } from 'react';
import { styled } from 'styled-components';
import { Link } from 'wouter';
import { alertsBehind } from '../../machines/dashboard/dashboard-filter';
import { topValuesMachine } from '../../machines/dashboard/widgets.machine';
import { formatNumber, revealControls } from '../kit/format';
import { PlainList, Truncated } from '../kit/layout';
import { EmptyState, Loaded } from '../kit/states';
import { useResource } from '../kit/use-resource';
import { dashboardMessages } from './messages';
import { Widget } from './widget';

const ROWS = 10;

const Rank = styled(Link)`
  display: flex;
  justify-content: space-between;
  gap: 12px;
  margin-bottom: 4px;
  padding: 4px 8px;
  border-radius: ${tokens.borderRadiusMedium};
  background: linear-gradient(
    to right,
    ${tokens.colorBrandBackground2} var(--share),
    transparent 0
  );
  color: inherit;
  font-size: 13px;
  text-decoration: none;

  &:hover {
    outline: 1px solid ${tokens.colorBrandStroke1};
  }
`;

export function TopListWidget({ title, field }: { title: string; field: string }): ReactElement {
  return (
    <Widget title={title}>
      <Loaded resource={useResource(topValuesMachine, { field, rows: ROWS })}>
        {({ results: [facet] }) => {
          const [first] = facet?.values ?? [];
          if (!first)
            return (
              <EmptyState icon={<DataBarHorizontal24Regular />} title={dashboardMessages.nothing} />
            );
          return (
            <PlainList as="ol">
              {facet?.values.map(({ id, total }) => (
                <li key={id}>
                  <Rank
                    href={alertsBehind({ [field]: [id] })}
                    style={{ '--share': `${(total / first.total) * 100}%` }}
                  >
                    <Truncated title={revealControls(id)}>{revealControls(id)}</Truncated>
                    <strong>{formatNumber(total)}</strong>
                  </Rank>
                </li>
              ))}
            </PlainList>
          );
        }}
      </Loaded>
    </Widget>
  );
}
