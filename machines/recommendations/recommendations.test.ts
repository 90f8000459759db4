import { expect, test } from 'vitest';
import { createActor, waitFor } from 'xstate';
import { createSandbox } from '../kit/sandbox';
import { linkTo } from '../kit/search-page';
import { RECOMMENDATIONS_PATH, recommendationSearchMachine } from './recommendations.machine';

function open(criteria) {
  const { services, effects } = createSandbox({
    address: linkTo(RECOMMENDATIONS_PATH, { criteria }),
  });
  return {
    actor: createActor(recommendationSearchMachine, { input: { services } }).start(),
    effects,
  };
}

test('with no status the list is empty, and the server is not asked', async () => {
  const { actor, effects } = open({ policy_type: ['sensor_policy'] });
  const { context } = await waitFor(actor, ({ value }) => value.rows === 'ready');
  actor.stop();
  expect([context.page.results, effects.calls]).toEqual([[], []]);
});

test.each([
  ['ALL', { status: ['NEW'] }],
  ['sensor_policy', { status: ['NEW'], policy_type: ['sensor_policy'] }],
])('the policy type %s asks for %j', (type, criteria) => {
  const { actor, effects } = open({ status: ['NEW'], policy_type: [type] });
  actor.stop();
  expect(effects.calls[0].request.body.criteria).toEqual(criteria);
});
