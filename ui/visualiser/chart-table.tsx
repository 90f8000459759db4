import { Badge } from '@fluentui/react-components';
import { Fragment, type ReactElement } from 'react';
import { styled } from 'styled-components';
import { describeCondition, type Chart, type ChartState } from '../../machines/visualiser/chart';
import { Mono, Muted, Row, Stack, TextLink } from '../kit/layout';
import { SimpleTable } from '../kit/simple-table';
import { visualiserMessages } from './messages';

const { table: words } = visualiserMessages;

const Scroller = styled.section`
  position: absolute;
  inset: 0;
  padding: 0 8px;
  overflow: auto;

  table {
    overflow-wrap: anywhere;
    table-layout: fixed;
  }

  tbody th {
    font-weight: inherit;
  }
`;

/** Everything that the diagram shows, for a keyboard or a screen reader. */
export function ChartTable({
  chart,
  activePaths,
}: {
  chart: Chart;
  activePaths: readonly string[];
}): ReactElement {
  const pathOf = (id: string | undefined): string =>
    chart.states.find((state) => state.id === id)?.path ?? words.stays;
  return (
    <Scroller aria-label={words.label(chart.id)} tabIndex={0}>
      <SimpleTable>
        <thead>
          <tr>
            {[words.state, words.trigger, words.target, words.actions].map((heading) => (
              <th key={heading} scope="col">
                {heading}
              </th>
            ))}
          </tr>
        </thead>
        {[chart.root, ...chart.states].map((state) => {
          const exits = chart.transitions.filter(({ source }) => source === state.id);
          const rows = exits.map((exit) => [
            describeCondition(exit),
            pathOf(exit.target),
            exit.actions.join(', '),
          ]);
          return (
            <tbody key={state.id}>
              {(rows.length > 0 ? rows : [['', '', '']]).map((cells, index) => (
                <tr key={cells.join()}>
                  {index === 0 && (
                    <th scope="rowgroup" rowSpan={Math.max(rows.length, 1)}>
                      <StateCell state={state} isActive={activePaths.includes(state.path)} />
                    </th>
                  )}
                  {cells.map((cell, column) => (
                    <td key={`${column} ${cell}`}>
                      <Mono>{cell}</Mono>
                    </td>
                  ))}
                </tr>
              ))}
            </tbody>
          );
        })}
      </SimpleTable>
    </Scroller>
  );
}

function StateCell({ state, isActive }: { state: ChartState; isActive: boolean }): ReactElement {
  const { path, type, isInitial, description, invocations } = state;
  const marks = [
    isInitial && words.initial,
    (type === 'final' || type === 'parallel') && words[type],
  ];
  return (
    <Stack $gap={2}>
      <Row $wrap $gap={6}>
        <strong>{path || words.anyState}</strong>
        <Muted>{marks.filter(Boolean).join(', ')}</Muted>
        {isActive && <Badge size="small">{words.active}</Badge>}
      </Row>
      {path && description && <Muted>{description}</Muted>}
      {invocations.length > 0 && (
        <Muted>
          {words.invokes}
          {invocations.map(({ id, machineId }) => (
            <Fragment key={id}>
              {' '}
              {machineId ? (
                <TextLink href={`/machines/${machineId}`}>
                  <u>{id}</u>
                </TextLink>
              ) : (
                id
              )}
            </Fragment>
          ))}
        </Muted>
      )}
      {(['entry', 'exit'] as const).map(
        (moment) =>
          state[moment].length > 0 && (
            <Muted key={moment}>{`${words[moment]} / ${state[moment].join(', ')}`}</Muted>
          ),
      )}
    </Stack>
  );
}
