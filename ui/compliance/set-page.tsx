import { ClipboardTask24Regular } from '@fluentui/react-icons';
import type { ComponentType, ReactElement } from 'react';
import { useParams } from 'wouter';
import type { DeviceResult } from '../../api/compliance/results';
import { setMachine, summaryMachine } from '../../machines/compliance/details.machine';
import { COMPLIANCE_PATH, setPage, type SetTab } from '../../machines/compliance/pages';
import { linkTo } from '../../machines/kit/search-page';
import { formatNumber, formatShortTime } from '../kit/format';
import { Muted } from '../kit/layout';
import { Notice } from '../kit/notice';
import { Page } from '../kit/page';
import { PageTabs } from '../kit/page-tabs';
import { EmptyState, Loaded } from '../kit/states';
import { Tile, Tiles } from '../kit/tiles';
import { useResource } from '../kit/use-resource';
import { SetState } from './cells';
import { DevicesTab, WorkloadsTab } from './device-tabs';
import { complianceMessages as words } from './messages';
import { ResultsTab, RulesTab } from './rule-tabs';
import { SetActions } from './set-actions';

const TABS: Record<SetTab, ComponentType<{ setId: string }>> = {
  results: ResultsTab,
  devices: DevicesTab,
  rules: RulesTab,
  workloads: WorkloadsTab,
};
const TAB_NAMES = Object.keys(TABS) as SetTab[];

export default function SetPage(): ReactElement {
  const { id, tab } = useParams<{ id: string; tab?: string }>();
  return (
    <BenchmarkSet key={id} id={id} tab={TAB_NAMES.find((name) => name === tab) ?? 'results'} />
  );
}

function BenchmarkSet({ id, tab }: { id: string; tab: SetTab }): ReactElement {
  const resource = useResource(setMachine, id);
  const set = resource.data?.results[0];
  const Content = TABS[tab];
  const titles = Object.fromEntries(
    TAB_NAMES.map((name) => [setPage(id, name).path, words.tabs[name]]),
  );
  return (
    <Page
      parent={{ title: words.title, path: COMPLIANCE_PATH }}
      title={set?.name ?? words.sets.one}
      badges={set && <SetState enabled={set.enabled} />}
      actions={set && <SetActions set={set} />}
    >
      <Loaded resource={resource}>
        {() =>
          set ? (
            <>
              {!set.enabled && <Notice tone="warning">{words.sets.disabled}</Notice>}
              <Summary setId={id} />
              <PageTabs label={words.sections} titles={titles} />
              <Content setId={id} />
            </>
          ) : (
            <EmptyState icon={<ClipboardTask24Regular />} {...words.sets.missing} />
          )
        }
      </Loaded>
    </Page>
  );
}

function Summary({ setId }: { setId: string }): ReactElement {
  const tile = (status: DeviceResult['status'], count: number): ReactElement => (
    <Tile
      label={words.statuses[status]}
      value={formatNumber(count)}
      link={linkTo(setPage(setId, 'workloads').path, { criteria: { status: [status] } })}
    />
  );
  return (
    <Tiles>
      <Loaded resource={useResource(summaryMachine, setId)}>
        {(summary) => (
          <>
            <Tile
              label={words.labels.compliance}
              value={words.percentage(summary.compliance_percentage)}
            >
              {summary.last_assess_time && (
                <Muted>{words.sets.assessed(formatShortTime(summary.last_assess_time))}</Muted>
              )}
            </Tile>
            {tile('COMPLIANT', summary.compliant_assets)}
            {tile('NON_COMPLIANT', summary.non_compliant_assets)}
            {tile('NOT_ASSESSED', summary.not_assessed_assets)}
            {tile('EXCLUDED', summary.excluded_assets)}
          </>
        )}
      </Loaded>
    </Tiles>
  );
}
