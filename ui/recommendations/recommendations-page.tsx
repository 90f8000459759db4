import { Button, Checkbox } from '@fluentui/react-components';
import { Dismiss16Regular, Lightbulb24Regular } from '@fluentui/react-icons';
import { useSelector } from '@xstate/react';
import {
  lazy,
  Suspense,
  useEffect,
  useMemo,
  useState,
  type ReactElement,
  type ReactNode,
} from 'react';
import type { ActorRefFrom } from 'xstate';
import {
  RECOMMENDATION_STATUSES,
  type Recommendation,
  decideRecommendation,
} from '../../api/recommendations/recommendations';
import {
  hasStatusFilter,
  isNewOnly,
  recommendationSearchMachine,
} from '../../machines/recommendations/recommendations.machine';
import { undoMachine, withoutRemoved } from '../../machines/recommendations/undo.machine';
import { IconButton } from '../kit/buttons';
import type { TableSpec } from '../kit/columns';
import { describeCause } from '../kit/failures';
import { FilterSelect } from '../kit/filter-select';
import { formatNumber, localised } from '../kit/format';
import { Row } from '../kit/layout';
import { kitMessages } from '../kit/messages';
import { Notice } from '../kit/notice';
import { Page } from '../kit/page';
import { Results } from '../kit/results';
import { PanelFooter, SidePanel } from '../kit/side-panel';
import { EmptyState } from '../kit/states';
import { useFlow } from '../kit/use-flow';
import { useSearch } from '../kit/use-search';
import { StatusBadge } from '../kit/values';
import { DecisionButtons } from './decision-buttons';
import type { Question } from './decision-dialog';
import { describeAdvice, recommendationMessages as words } from './messages';
import { RecommendationDetails } from './recommendation-details';
import { TargetLink } from './target-link';

const DecisionDialog = lazy(() => import('./decision-dialog'));

const { labels } = words;
const TONES = { NEW: 'busy', ACCEPTED: 'good', REJECTED: 'quiet' } as const;
const percent = localised(
  ({ locale }) => new Intl.NumberFormat(locale, { style: 'percent', maximumFractionDigits: 1 }),
);

function tableFor(ask: (question: Question) => void): TableSpec<Recommendation> {
  return {
    id: 'recommendations',
    label: words.title,
    idOf: ({ recommendation_id }) => recommendation_id,
    columns: [
      {
        id: 'subject',
        label: labels.recommendation,
        width: 280,
        grows: true,
        isPrimary: true,
        cell: (one) => <span title={describeAdvice(one)}>{describeAdvice(one)}</span>,
      },
      {
        id: 'policy_id',
        label: labels.target,
        width: 210,
        cell: (one) => <TargetLink recommendation={one} />,
      },
      {
        id: 'impacted_devices',
        label: labels.devices,
        width: 84,
        cell: ({ impact }) => formatNumber(impact.impacted_devices),
      },
      {
        id: 'impact_score',
        label: labels.share,
        width: 80,
        cell: ({ impact }) => percent().format(impact.impact_score / 100),
      },
      {
        id: 'status',
        label: labels.status,
        width: 96,
        cell: ({ workflow: { status } }) => (
          <StatusBadge tone={TONES[status]}>{words.statuses[status]}</StatusBadge>
        ),
      },
      {
        id: 'actions',
        label: labels.actions,
        requires: decideRecommendation.access,
        width: 160,
        isUnsorted: true,
        cell: (one) => <DecisionButtons recommendation={one} ask={ask} />,
      },
    ],
  };
}

export default function RecommendationsPage(): ReactElement {
  const search = useSearch(recommendationSearchMachine);
  const { definition, send, page: loaded } = search;
  const undo = useFlow(undoMachine, {});
  const removedIds = useSelector(undo, ({ context }) => context.removedIds);
  useEffect(() => {
    if (loaded) undo.send({ type: 'list.loaded' });
  }, [undo, loaded]);

  const [question, ask] = useState<Question>();
  const table = useMemo(() => tableFor(ask), []);
  const page = loaded && withoutRemoved(loaded, removedIds);
  const open = page?.results.find((one) => table.idOf(one) === search.openId);
  const empty = (
    <EmptyState
      icon={<Lightbulb24Regular />}
      {...(hasStatusFilter(definition) ? words.none : words.noStatus)}
    />
  );
  return (
    <Page title={words.title} subtitle={words.subtitle}>
      <Row>
        <Row role="group" aria-label={labels.status} $gap={0}>
          {RECOMMENDATION_STATUSES.map((value) => (
            <Checkbox
              key={value}
              label={words.statuses[value]}
              checked={definition.criteria.status?.includes(value) ?? false}
              onChange={(_, { checked }) =>
                send({
                  type: 'search.refined',
                  refinement: { kind: checked ? 'include' : 'remove', field: 'status', value },
                })
              }
            />
          ))}
        </Row>
        <FilterSelect
          {...search}
          label={labels.type}
          field="policy_type"
          choices={words.types}
          any={words.allTypes}
        />
      </Row>
      <UndoOffer undo={undo} />
      <Row $gap={12} style={{ flex: 1, minHeight: 240, alignItems: 'stretch' }}>
        <Results
          {...search}
          page={page}
          spec={table}
          describeTotal={words.total}
          empty={empty}
          interruption={!search.failure && empty}
        />
        {open && (
          <SidePanel
            label={words.one}
            ids={page?.results.map(table.idOf) ?? []}
            openId={table.idOf(open)}
            open={(id) => send({ type: 'row.opened', id })}
          >
            <RecommendationDetails recommendation={open} />
            <PanelFooter>
              <DecisionButtons recommendation={open} ask={ask} />
            </PanelFooter>
          </SidePanel>
        )}
      </Row>
      <Suspense>
        {question && (
          <DecisionDialog
            {...question}
            decided={(after) =>
              undo.send({
                type: 'decision.made',
                before: question.recommendation,
                after,
                isNewOnly: isNewOnly(definition),
              })
            }
            close={() => ask(undefined)}
          />
        )}
      </Suspense>
    </Page>
  );
}

function UndoOffer({ undo }: { undo: ActorRefFrom<typeof undoMachine> }): ReactNode {
  const state = useSelector(undo, (snapshot) => snapshot);
  const { decision, failure } = state.context;
  if (state.matches('idle') || !decision) return null;
  const { after } = decision;
  const actions = (
    <>
      {after.workflow.status === 'ACCEPTED' && <TargetLink recommendation={after} />}
      <Button
        size="small"
        disabledFocusable={state.matches('undoing')}
        onClick={() => undo.send({ type: 'undo.requested' })}
      >
        {words.undo}
      </Button>
      <IconButton
        size="small"
        label={kitMessages.dismiss}
        icon={<Dismiss16Regular />}
        onClick={() => undo.send({ type: 'offer.dismissed' })}
      />
    </>
  );
  return (
    <Notice tone={failure ? 'error' : 'success'} actions={actions}>
      {failure
        ? `${words.failed} ${describeCause(failure)}`
        : words.decided(after.workflow.status, describeAdvice(after))}
    </Notice>
  );
}
