import { ShieldCheckmark24Regular } from '@fluentui/react-icons';
import type { ReactElement } from 'react';
import { importRecording } from '../../api/imports/imports';
import {
  alertHistogramMachine,
  indicatorsMachine,
  PREVENTED,
  topValuesMachine,
} from '../../machines/dashboard/alert-widgets.machine';
import { isHourly } from '../../machines/dashboard/dashboard-filter';
import {
  rankReputations,
  reputationsMachine,
} from '../../machines/dashboard/process-widget.machine';
import type { FieldValues } from '../../machines/kit/search-definition';
import { useCan } from '../kit/access';
import { BarChart } from '../kit/bar-chart';
import { LinkButton } from '../kit/buttons';
import { enumToWords, formatDay, formatHour } from '../kit/format';
import { TextLink } from '../kit/layout';
import { LookedUp, useLookup } from '../kit/lookup';
import { EmptyState, Loaded } from '../kit/states';
import { useResource } from '../kit/use-resource';
import { Ranking } from './figures';
import { dashboardMessages as words } from './messages';
import { Widget, type WidgetProps } from './widget';

const TOP_ROWS = 10;

export function AlertsWidget(props: WidgetProps): ReactElement {
  const { title, detail, action } = words.quiet;
  const canImport = useCan(importRecording.access);
  return (
    <Histogram
      {...props}
      describe={words.count}
      empty={
        <EmptyState icon={<ShieldCheckmark24Regular />} title={title} detail={detail}>
          {canImport && <LinkButton to="/imports">{action}</LinkButton>}
        </EmptyState>
      }
    />
  );
}

export function PreventedWidget(props: WidgetProps): ReactElement {
  const empty = <EmptyState icon={<ShieldCheckmark24Regular />} title={words.nothingPrevented} />;
  return <Histogram {...props} criteria={PREVENTED} describe={words.prevented} empty={empty} />;
}

interface HistogramProps extends WidgetProps {
  criteria?: FieldValues;
  describe: (count: number, isGrouped: boolean) => string;
  empty: ReactElement;
}

function Histogram({ title, params, criteria, describe, empty }: HistogramProps): ReactElement {
  const histogram = useResource(alertHistogramMachine, { ...params, criteria });
  const { data } = histogram;
  const count = (total: number): string => describe(total, params.filter.isGrouped);
  const labelOf = isHourly(params.filter) ? formatHour : formatDay;
  return (
    <Widget title={title} aside={data && <TextLink href={data.link}>{count(data.total)}</TextLink>}>
      <Loaded resource={histogram}>
        {({ total, bars }) =>
          total === 0 ? (
            empty
          ) : (
            <BarChart
              bars={bars.map(({ start, total: value, link }) => ({
                label: labelOf(start),
                value,
                description: words.bar(labelOf(start), count(value)),
                link,
              }))}
            />
          )
        }
      </Loaded>
    </Widget>
  );
}

export function TopListWidget({
  title,
  params,
  field,
}: WidgetProps & { field: string }): ReactElement {
  return (
    <Widget title={title}>
      <Loaded resource={useResource(topValuesMachine, { ...params, field, rows: TOP_ROWS })}>
        {(ranked) => <Ranking rows={ranked.map((one) => ({ ...one, label: one.value }))} />}
      </Loaded>
    </Widget>
  );
}

export function IndicatorsWidget({ title, params }: WidgetProps): ReactElement {
  return (
    <Widget title={title}>
      <Loaded resource={useResource(indicatorsMachine, params)}>
        {(ranked) => (
          <Ranking
            rows={ranked.map((one) => ({
              ...one,
              label: one.description ?? enumToWords(one.value),
              note: one.category,
            }))}
          />
        )}
      </Loaded>
    </Widget>
  );
}

export function ReputationsWidget({ title, params }: WidgetProps): ReactElement {
  return (
    <Widget title={title}>
      <LookedUp lookup={useLookup(reputationsMachine, params)}>
        {(answer) => (
          <Ranking
            rows={rankReputations(answer, params.filter).map((one) => ({
              ...one,
              label: words.reputations[one.value] ?? enumToWords(one.value),
            }))}
          />
        )}
      </LookedUp>
    </Widget>
  );
}
