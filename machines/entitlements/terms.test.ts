import { expect, test } from 'vitest';
import { checkTerms, newTerms, toExecutionBody } from './terms';

const blank = newTerms('KEY', { isRegistered: true, isTrial: false });
const bodyFor = (values) => toExecutionBody({ ...blank, ...values });

test('a first request registers the organisation', () => {
  expect(blank.operation).toBe('ENTITLE');
  expect(newTerms('KEY', { isRegistered: false, isTrial: true })).toMatchObject({
    operation: 'REGISTER',
    isEvaluation: true,
  });
});

test('the last day counts whole', () => {
  expect(bodyFor({ begin_date: '2030-02-01', end_date: '2030-02-28' })).toMatchObject({
    begin_date: '2030-02-01T00:00:00.000Z',
    end_date: '2030-02-28T23:59:59.999Z',
  });
});

test.each(['', 'soon', '2030-02-30', '2030-13-01'])('the date “%s” is sent as null', (day) => {
  expect(bodyFor({ begin_date: day, end_date: day })).toMatchObject({
    begin_date: null,
    end_date: null,
  });
});

test('retention days are checked and sent only for data retention', () => {
  expect(bodyFor({}).custom_attr).toEqual({});
  expect(bodyFor({ product: 'data-retention' }).custom_attr).toEqual({ retention_days: 180 });
  expect(checkTerms({ ...blank, retention_days: '' }).retention_days).toBeUndefined();
  expect(
    checkTerms({ ...blank, product: 'data-retention', retention_days: '366' }).retention_days,
  ).toMatchObject({ max: 365 });
});
