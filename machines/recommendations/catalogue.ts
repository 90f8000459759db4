import type {
  Recommendation,
  RecommendationStatus,
} from '../../api/recommendations/recommendations';
import { emptyPageOf, formSamples, searchSamples } from '../kit/chart-samples';
import { done, entriesFrom, samplesFor, type CatalogueEntry } from '../kit/samples';
import { sampleRule } from '../policies/samples';
import {
  decisionFormMachine,
  decisionValues,
  recommendationSearchMachine,
  recommendationsPage,
} from './recommendations.machine';
import { undoMachine } from './undo.machine';

const time = '2030-01-15T12:00:00.000Z';

function sample(status: RecommendationStatus, target_policy_ids?: number[]): Recommendation {
  return {
    recommendation_id: 'r-1',
    rule_type: 'sensor_policy',
    policy_id: 2,
    policy_name: 'Servers',
    query: 'process_name:mshta.exe',
    new_rule: sampleRule,
    impact: {
      org_adoption: 'LOW',
      impacted_devices: 1,
      event_count: 2,
      impact_score: 1,
      update_time: time,
    },
    workflow: {
      status,
      changed_by: 'SYSTEM',
      create_time: time,
      update_time: time,
      comment: '',
      target_policy_ids,
    },
  };
}

const type = 'decision.made';

const undoSamples = samplesFor<typeof undoMachine>({
  starts: { opened: {} },
  events: [
    {
      type,
      label: 'among new ones',
      before: sample('NEW'),
      after: sample('ACCEPTED'),
      isNewOnly: true,
    },
    {
      type,
      label: 'once accepted',
      before: sample('ACCEPTED', [2, 3]),
      after: sample('REJECTED'),
      isNewOnly: false,
    },
    {
      type,
      label: 'once rejected',
      before: sample('REJECTED'),
      after: sample('ACCEPTED'),
      isNewOnly: false,
    },
    done('restore', undefined),
  ],
  key: ({ decision, removedIds }) => [decision?.before.workflow.status, removedIds.length],
  allows: ({ context }, event) => event.type !== type || context.removedIds.length === 0,
});

export const recommendationsCatalogue: CatalogueEntry[] = [
  ...entriesFrom('recommendations/undo.machine.ts', [[undoMachine, undoSamples]]),
  ...entriesFrom('recommendations/recommendations.machine.ts', [
    [
      recommendationSearchMachine,
      searchSamples(recommendationsPage, emptyPageOf, { hasFacets: false }),
    ],
    [
      decisionFormMachine,
      formSamples({
        valid: decisionValues(sample('NEW'), 'ACCEPT'),
        breaking: { targetPolicyIds: [] },
        mending: { targetPolicyIds: [2, 3], comment: 'Agreed' },
      }),
    ],
  ]),
];
