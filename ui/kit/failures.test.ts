import { expect, test } from 'vitest';
import { explainFailure } from './failures';
import { revealControls } from './format';

test.each([
  [429, 'Too many requests', true],
  [500, 'Something went wrong', true],
  [502, 'The service is unavailable', false],
  [503, 'The service is unavailable', false],
  [504, 'The service is unavailable', false],
  [403, 'You do not have permission', false],
])('a %i reads "%s"', (status, title, offersSupport) => {
  const explanation = explainFailure({ status, code: '', message: '' });
  expect([explanation.title, explanation.detail.includes('$SUPPORT')]).toEqual([
    title,
    offersSupport,
  ]);
});

test.each([
  ['INVALID_FIELD', 'Unknown field'],
  ['NO_PERMISSION', 'You may not search this field'],
  ['A_NEW_REASON', 'The query is not valid'],
])('the query reason %s reads "%s"', (reason, title) => {
  expect(explainFailure({ status: 400, code: '', message: 'Why.', reason })).toEqual({
    title,
    detail: 'Why.',
    canRetry: false,
  });
});

test('a direction override is shown, not obeyed', () => {
  expect(revealControls('invoice\u202Efdp.exe')).toBe('invoice‹U+202E›fdp.exe');
});
