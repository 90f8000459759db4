import { ShieldCheckmark24Regular } from '@fluentui/react-icons';
import type { ReactElement } from 'react';
import { importRecording } from '../../api/imports/imports';
import { alertsBehind } from '../../machines/dashboard/dashboard-filter';
import { toBars } from '../../machines/dashboard/histogram-bars';
import { alertHistogramMachine } from '../../machines/dashboard/widgets.machine';
import { useCan } from '../kit/access';
import { BarChart } from '../kit/bar-chart';
import { LinkButton } from '../kit/buttons';
import { formatDay } from '../kit/format';
import { TextLink } from '../kit/layout';
import { EmptyState, Loaded } from '../kit/states';
import { useResource } from '../kit/use-resource';
import { dashboardMessages as words } from './messages';
import { Widget } from './widget';

export function HistogramWidget(): ReactElement {
  const histogram = useResource(alertHistogramMachine, undefined);
  const canImport = useCan(importRecording.access);
  const total = histogram.data?.results.reduce((sum, bucket) => sum + bucket.total, 0) ?? 0;
  return (
    <Widget
      title={words.histogram}
      aside={total > 0 && <TextLink href={alertsBehind()}>{words.total(total)}</TextLink>}
    >
      <Loaded resource={histogram}>
        {(data) =>
          total === 0 ? (
            <EmptyState
              icon={<ShieldCheckmark24Regular />}
              title={words.quiet.title}
              detail={words.quiet.detail}
            >
              {canImport && <LinkButton to="/imports">{words.quiet.action}</LinkButton>}
            </EmptyState>
          ) : (
            <BarChart
              bars={toBars(data).map(({ start, total: value, link }) => ({
                label: formatDay(start),
                value,
                description: words.bar(formatDay(start), value),
                link,
              }))}
            />
          )
        }
      </Loaded>
    </Widget>
  );
}
