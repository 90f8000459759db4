import type {
  Recommendation,
  RecommendationStatus,
} from '../../api/recommendations/recommendations';
import { formatCount } from '../kit/format';
import { describeApplication, ruleMessages } from '../policies/rules/messages';
import { nameOfSubject } from '../reputation/subject';

export const recommendationMessages = {
  title: 'Recommendations',
  subtitle: 'From the last 30 days on the simulated fleet',
  one: 'Recommendation',
  total: (count: number) => formatCount(count, 'recommendation'),
  labels: {
    recommendation: 'Recommendation',
    target: 'Where',
    devices: 'Devices',
    share: 'Share',
    processes: 'Processes',
    status: 'Status',
    type: 'Type',
    actions: 'Actions',
    adoption: 'Adoption',
    impact: 'In the last 30 days',
    decision: 'Decision',
    by: 'By',
    when: 'When',
    comment: 'Comment',
  },
  statuses: { NEW: 'New', ACCEPTED: 'Accepted', REJECTED: 'Rejected' } satisfies Record<
    RecommendationStatus,
    string
  >,
  types: { reputation_override: 'Approvals', sensor_policy: 'Policy rules' } satisfies Record<
    Recommendation['rule_type'],
    string
  >,
  allTypes: 'All types',
  approveList: 'Approve list',
  prevention: (policy: string) => `Prevention in ${policy}`,
  reasons: {
    SHA256:
      'This unsigned file runs on several devices, and no severe alert is about it. Approving it lets you block other unlisted files.',
    CERT: 'This publisher’s programs run on several devices. Approving its certificate keeps blocking rules away from them.',
    IT_TOOL:
      'This agent starts programs as the system on several devices. Approving it keeps blocking rules away from all that it starts.',
    rule: 'Intruders rely on this, and few devices of the policy have done it. Look at those processes before you block it.',
  },
  noStatus: { title: 'No status is chosen', detail: 'Tick a status to see its recommendations.' },
  none: {
    title: 'Nothing to recommend here',
    detail: 'Recommendations appear as the fleet runs, and leave this view once they are decided.',
  },

  actions: { ACCEPT: 'Accept', REJECT: 'Reject', RESET: 'Reset' },
  dialogTitles: { ACCEPT: 'Accept recommendation', REJECT: 'Reject recommendation' },
  effects: {
    approval: 'It is added to the approve list, with your comment as its description.',
    rule: 'The rule is added to each chosen policy, and applies at once.',
    withdrawal: 'What accepting it added is removed.',
  },
  decided: (status: RecommendationStatus, what: string) =>
    `${status === 'ACCEPTED' ? 'Accepted' : 'Rejected'}: ${what}.`,
  undo: 'Undo',
  wasReset: 'The recommendation is new again.',
  failed: 'The recommendation could not be changed.',
};

export function describeAdvice(recommendation: Recommendation): string {
  if (recommendation.rule_type === 'sensor_policy') {
    const { application, operation, action } = recommendation.new_rule;
    const deed = ruleMessages.operations[operation].toLowerCase();
    return `${ruleMessages.actions[action]} when ${describeApplication(application)} ${deed}`;
  }
  const kinds = { SHA256: 'file', CERT: 'certificate of', IT_TOOL: 'IT tool' };
  return `Approve the ${kinds[recommendation.new_rule.override_type]} ${nameOfSubject(recommendation.new_rule)}`;
}
