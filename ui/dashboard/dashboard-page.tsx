import { Button } from '@fluentui/react-components';
import { ArrowClockwise20Regular, Board24Regular } from '@fluentui/react-icons';
import { shallowEqual, useSelector } from '@xstate/react';
import { lazy, Suspense, useContext, type ReactElement } from 'react';
import type { Rights } from '../../api/kit/access';
import { writeFilter } from '../../machines/dashboard/dashboard-filter';
import { dashboardFilterMachine } from '../../machines/dashboard/filter.machine';
import { dashboardLayoutMachine } from '../../machines/dashboard/layout.machine';
import { AccessContext } from '../kit/access';
import { IconButton } from '../kit/buttons';
import { kitMessages } from '../kit/messages';
import { Notice } from '../kit/notice';
import { Page } from '../kit/page';
import { EmptyState } from '../kit/states';
import { useFlow } from '../kit/use-flow';
import { FilterBar } from './filter-bar';
import { dashboardMessages as words } from './messages';
import { WidgetGrid } from './widget-grid';
import { offeredWidgets, WIDGET_KINDS } from './widget-kinds';

const LayoutTools = lazy(() => import('./layout-tools'));

export default function DashboardPage(): ReactElement {
  const { rights } = useContext(AccessContext);
  return <Dashboard key={JSON.stringify(rights)} rights={rights} />;
}

function Dashboard({ rights }: { rights: Rights }): ReactElement {
  const offered = offeredWidgets(rights);
  const filtering = useFlow(dashboardFilterMachine, { resetMessage: words.filters.wasReset });
  const arranging = useFlow(dashboardLayoutMachine, { offered });
  const { filter, round, isCustom } = useSelector(
    filtering,
    ({ context, value }) => ({ ...context, isCustom: value === 'custom' }),
    shallowEqual,
  );
  const isViewing = useSelector(arranging, (state) => state.matches('viewing'));
  const isEmpty = useSelector(arranging, ({ context }) => context.layout.length === 0);

  const params = {
    filter,
    rights,
    reportMalformed: () => filtering.send({ type: 'search.malformed' }),
  };
  const widgets = offered.map((id) => {
    const { View, isUnfiltered } = WIDGET_KINDS[id];
    const key = isUnfiltered ? round : `${round} ${writeFilter(filter)}`;
    return [id, <View key={key} title={words.widgets[id]} params={params} />] as const;
  });

  return (
    <Page
      title={words.title}
      actions={
        <>
          {isViewing ? (
            <IconButton
              label={kitMessages.refresh.now}
              icon={<ArrowClockwise20Regular />}
              onClick={() => filtering.send({ type: 'refresh.requested' })}
            />
          ) : (
            <Suspense>
              <LayoutTools actor={arranging} />
            </Suspense>
          )}
          <Button
            appearance={isViewing ? 'secondary' : 'primary'}
            onClick={() =>
              arranging.send({ type: isViewing ? 'arranging.started' : 'arranging.finished' })
            }
          >
            {isViewing ? words.layout.arrange : words.layout.done}
          </Button>
        </>
      }
    >
      {isViewing ? (
        <FilterBar
          filter={filter}
          change={(changed) => filtering.send({ type: 'filter.changed', filter: changed })}
          reset={isCustom ? () => filtering.send({ type: 'filter.reset' }) : undefined}
        />
      ) : (
        <Notice tone="info">{words.layout.hint}</Notice>
      )}
      {isEmpty && isViewing && <EmptyState icon={<Board24Regular />} {...words.layout.empty} />}
      <WidgetGrid actor={arranging} widgets={Object.fromEntries(widgets)} />
    </Page>
  );
}
