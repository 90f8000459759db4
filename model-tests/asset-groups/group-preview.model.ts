import { deepEqual, equal } from 'node:assert/strict';
import { previewPolicyChanges, validateCriteria } from '../../api/asset-groups/criteria';
import { searchDevices } from '../../api/inventory/devices';
import { groupPreviewMachine } from '../../machines/asset-groups/group-preview.machine';
import { includes } from '../kit/assertions';
import { request } from '../kit/causes';
import { defineModel } from '../kit/model';

export const models = [
  defineModel(groupPreviewMachine, {
    delays: { typingPause: () => 400 },
    invariants: {
      'only valid criteria are previewed'({ event, after }) {
        if (event.label) equal(after.value, event.label === 'valid' ? 'previewing' : 'invalid');
      },
    },
    effects: {
      keepRule: ({ event, after }) => equal(after.context.rule, event.rule),
      showErrors: ({ after }) =>
        includes(after.context, { errors: ['A bracket is never closed.'], preview: undefined }),
      showPreview: ({ event, after }) => equal(after.context.preview, event.output),
      showFailure: ({ after }) =>
        includes(after.context, { failure: { status: 500 }, preview: undefined }),
    },
    causes: {
      validate: request(validateCriteria),
      async preview(stage, event) {
        if (stage.pending(searchDevices).length > 0)
          await stage.answer(searchDevices, { results: [] });
        await request(previewPolicyChanges, () => ({ preview: [] }))(stage, event);
      },
    },
    wiring: {
      'only the newest criteria are being checked'({ after }, stage) {
        const body = { content_type: 'DEVICE', query: after.context.rule.query };
        includes(
          stage.pending(validateCriteria).map((call) => call.request),
          after.matches('validating') ? [{ body }] : [],
        );
      },
      'the preview is of this group, and finds no members without criteria'(step) {
        if (!step.after.matches('previewing')) return;
        const { query, policyId } = step.after.context.rule;
        const action = step.start === 'a new group' ? 'ASSET_GROUPS_CREATE' : 'ASSET_GROUPS_UPDATE';
        includes(step.sent(previewPolicyChanges), [
          { body: { action, asset_group_query: query || null, policy_id: policyId } },
        ]);
        deepEqual(step.sent(searchDevices).length, query ? 1 : 0);
      },
    },
  }),
];
