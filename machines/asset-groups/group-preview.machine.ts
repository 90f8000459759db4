import { assign, fromPromise, setup } from 'xstate';
import {
  previewPolicyChanges,
  validateCriteria,
  type CriteriaVerdict,
  type PolicyChange,
} from '../../api/asset-groups/criteria';
import { searchDevices, type DeviceView } from '../../api/inventory/devices';
import { eventOf, outputOf } from '../kit/event-params';
import { failureOf, type Failure } from '../kit/failure';
import type { Services } from '../kit/services';

const PREVIEW_ROWS = 8;

export interface DraftRule {
  query: string;
  policyId: number | null;
}

export interface GroupPreview {
  /** Absent without criteria. */
  matches?: { num_found: number; results: DeviceView[] };
  changes: PolicyChange[];
}

interface PreviewInput {
  services: Services;
  /** Absent for a new group. */
  groupId?: string;
  rule: DraftRule;
}

interface PreviewContext extends PreviewInput {
  preview?: GroupPreview;
  errors: string[];
  failure?: Failure;
}

export const groupPreviewMachine = setup({
  types: {
    input: {} as PreviewInput,
    context: {} as PreviewContext,
    events: {} as { type: 'rule.changed'; rule: DraftRule } | { type: 'preview.retried' },
  },
  actors: {
    validate: fromPromise<CriteriaVerdict, PreviewContext>(
      ({ input: { services, rule }, signal }) =>
        services.api.call(validateCriteria, {
          body: { content_type: 'DEVICE', query: rule.query },
          signal,
        }),
    ),
    preview: fromPromise<GroupPreview, PreviewContext>(({ input, signal }) =>
      loadPreview(input, signal),
    ),
  },
  guards: { isValid: (_, { valid }: CriteriaVerdict) => valid },
  actions: {
    keepRule: assign((_, { rule }: { rule: DraftRule }) => ({ rule })),
    showErrors: assign((_, { errors }: CriteriaVerdict) => ({
      errors: errors.map(({ message }) => message),
      preview: undefined,
    })),
    showPreview: assign((_, preview: GroupPreview) => ({ preview })),
    showFailure: assign((_, failure: Failure) => ({ failure, preview: undefined })),
  },
  delays: { typingPause: 400 },
}).createMachine({
  id: 'asset-group-preview',
  description: "Checks a group's criteria as they are edited, and shows whom they would take in.",
  context: ({ input }) => ({ ...input, errors: [] }),
  on: { 'rule.changed': { target: '.typing', actions: { type: 'keepRule', params: eventOf } } },
  initial: 'validating',
  states: {
    typing: { tags: 'busy', after: { typingPause: 'validating' } },
    validating: {
      tags: 'busy',
      invoke: {
        id: 'validate',
        src: 'validate',
        input: ({ context }) => context,
        onDone: [
          { guard: { type: 'isValid', params: outputOf }, target: 'previewing' },
          { target: 'invalid', actions: { type: 'showErrors', params: outputOf } },
        ],
        onError: { target: 'failed', actions: { type: 'showFailure', params: failureOf } },
      },
    },
    previewing: {
      tags: 'busy',
      invoke: {
        id: 'preview',
        src: 'preview',
        input: ({ context }) => context,
        onDone: { target: 'ready', actions: { type: 'showPreview', params: outputOf } },
        onError: { target: 'failed', actions: { type: 'showFailure', params: failureOf } },
      },
    },
    ready: {},
    invalid: {},
    failed: { on: { 'preview.retried': 'validating' } },
  },
});

async function loadPreview(
  { services: { api }, groupId, rule }: PreviewInput,
  signal: AbortSignal,
): Promise<GroupPreview> {
  const query = rule.query.trim();
  const subject = groupId
    ? { action: 'ASSET_GROUPS_UPDATE', asset_group_ids: [groupId] }
    : { action: 'ASSET_GROUPS_CREATE' };
  const [matches, { preview }] = await Promise.all([
    query === ''
      ? undefined
      : api.call(searchDevices, {
          body: { query, criteria: { data_origin: ['SIMULATED'] }, rows: PREVIEW_ROWS },
          signal,
        }),
    api.call(previewPolicyChanges, {
      body: { ...subject, asset_group_query: query || null, policy_id: rule.policyId },
      signal,
    }),
  ]);
  return { matches, changes: preview };
}
