import { Button } from '@fluentui/react-components';
import { Add20Regular, AlertOff24Regular } from '@fluentui/react-icons';
import { useSelector } from '@xstate/react';
import { lazy, useEffect, useMemo, type ReactElement, type ReactNode } from 'react';
import { changesManaged } from '../../api/mdr/access';
import type { RuleHits, SuppressionRule } from '../../api/mdr/suppressions';
import { selectedRows } from '../../machines/kit/selected-rows';
import { countSelected } from '../../machines/kit/selection';
import { ruleHitsMachine } from '../../machines/mdr/rule-hits.machine';
import { NEW_RULE } from '../../machines/mdr/rule-values';
import { ruleSearchMachine } from '../../machines/mdr/rules.machine';
import { useCan } from '../kit/access';
import type { TableSpec } from '../kit/columns';
import { describeActor } from '../kit/describe-actor';
import { DialogButton } from '../kit/dialog-button';
import { formatNumber } from '../kit/format';
import { Muted } from '../kit/layout';
import { kitMessages } from '../kit/messages';
import { Notice } from '../kit/notice';
import { Page } from '../kit/page';
import { Results } from '../kit/results';
import { SearchLayout } from '../kit/search-layout';
import { BulkBar } from '../kit/selection';
import { SidePanel } from '../kit/side-panel';
import { EmptyState } from '../kit/states';
import { useFlow } from '../kit/use-flow';
import { useSearch } from '../kit/use-search';
import { Reported, Time } from '../kit/values';
import { RuleStatusBadge } from './badges';
import { ruleFieldWords, ruleMessages } from './rule-messages';
import { RuleDetails } from './rule-panel';
import { RuleStatusButton } from './rule-status-button';

const RuleDialog = lazy(() => import('./rule-dialog'));

const { labels, durations } = ruleMessages;

export default function RulesPage(): ReactElement {
  const search = useSearch(ruleSearchMachine);
  const { actor, page, openId, send } = search;
  const canChange = useCan(changesManaged);
  const ids = useMemo(() => page?.results.map(({ guid }) => guid) ?? [], [page]);

  const counter = useFlow(ruleHitsMachine, {});
  const hits = useSelector(counter, ({ context }) => context.hits);
  const hasFailed = useSelector(counter, (state) => state.matches('failed'));
  useEffect(() => {
    const shown = openId ? [...ids, openId] : ids;
    if (shown.length > 0) counter.send({ type: 'rules.shown', ids: shown });
  }, [counter, ids, openId]);
  const spec = useMemo(() => ruleTable(hits), [hits]);

  const selected = (): { filters: ReturnType<typeof selectedRows>; count: number } => {
    const { context } = actor.getSnapshot();
    return {
      filters: selectedRows(context),
      count: countSelected(context.selection, page?.num_found ?? 0),
    };
  };
  const create = (
    <DialogButton
      requires={changesManaged}
      appearance="primary"
      icon={<Add20Regular />}
      dialog={(close) => <RuleDialog values={NEW_RULE} close={close} />}
    >
      {ruleMessages.form.create}
    </DialogButton>
  );
  const retry = (
    <Button size="small" onClick={() => counter.send({ type: 'load.retried' })}>
      {kitMessages.retry}
    </Button>
  );

  return (
    <Page title={ruleMessages.title} subtitle={ruleMessages.subtitle} actions={create}>
      <SearchLayout
        {...search}
        queryBar={ruleMessages.query}
        fieldWords={ruleFieldWords}
        notices={
          hasFailed && (
            <Notice tone="warning" actions={retry}>
              {ruleMessages.hitsFailed}
            </Notice>
          )
        }
      >
        <Results
          {...search}
          spec={spec}
          selection={canChange ? { actor, nameOf: ({ name }) => name } : undefined}
          describeTotal={ruleMessages.total}
          overlay={
            <BulkBar actor={actor} total={page?.num_found ?? 0}>
              <RuleStatusButton size="small" status="ACTIVE" target={selected} />
              <RuleStatusButton size="small" status="DISABLED" target={selected} />
            </BulkBar>
          }
          empty={<EmptyState icon={<AlertOff24Regular />} {...ruleMessages.empty} />}
        />
        {openId && (
          <SidePanel
            label={ruleMessages.panel.label}
            ids={ids}
            openId={openId}
            open={(id) => send({ type: 'row.opened', id })}
          >
            <RuleDetails
              key={openId}
              id={openId}
              hits={hits.find(({ rule_id }) => rule_id === openId)}
              close={() => send({ type: 'row.opened', id: undefined })}
            />
          </SidePanel>
        )}
      </SearchLayout>
    </Page>
  );
}

function timeOrNever(time: string | null): ReactElement {
  return time ? <Time value={time} /> : <Muted>{ruleMessages.never}</Muted>;
}

function ruleTable(hits: readonly RuleHits[]): TableSpec<SuppressionRule> {
  const byRule = new Map(hits.map((each) => [each.rule_id, each]));
  const count =
    (kind: 'sevenDaysHitCount' | 'totalHitCount') =>
    ({ guid }: SuppressionRule): ReactNode => {
      const known = byRule.get(guid);
      return known && formatNumber(known[kind]);
    };
  return {
    id: 'suppression-rules',
    label: ruleMessages.title,
    idOf: ({ guid }) => guid,
    columns: [
      {
        id: 'name',
        label: labels.name,
        width: 200,
        isPrimary: true,
        grows: true,
        cell: ({ name }) => <Reported value={name} />,
      },
      {
        id: 'status',
        label: labels.status,
        width: 92,
        cell: ({ status }) => <RuleStatusBadge status={status} />,
      },
      {
        id: 'duration_category',
        label: labels.duration,
        width: 92,
        isUnsorted: true,
        cell: ({ duration_category }) => durations[duration_category],
      },
      {
        id: 'week_hits',
        label: labels.weekHits,
        width: 96,
        isUnsorted: true,
        cell: count('sevenDaysHitCount'),
      },
      {
        id: 'all_hits',
        label: labels.allHits,
        width: 76,
        isUnsorted: true,
        cell: count('totalHitCount'),
      },
      {
        id: 'last_hit_time',
        label: labels.lastHit,
        width: 190,
        cell: ({ last_hit_time }) => timeOrNever(last_hit_time),
      },
      {
        id: 'expire_time',
        label: labels.expires,
        width: 190,
        isHiddenAtFirst: true,
        cell: ({ expire_time }) => timeOrNever(expire_time),
      },
      {
        id: 'create_time',
        label: labels.created,
        width: 190,
        isHiddenAtFirst: true,
        cell: ({ create_time }) => <Time value={create_time} />,
      },
      {
        id: 'created_by',
        label: labels.createdBy,
        width: 170,
        isHiddenAtFirst: true,
        cell: ({ created_by }) => describeActor(created_by),
      },
    ],
  };
}
