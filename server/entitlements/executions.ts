import type { Execution, ExecutionRequest } from '../../api/entitlements/executions';
import { RETENTION_PRODUCT } from '../../api/entitlements/products';
import { ApiError, badRequest } from '../../api/kit/errors';
import { toIso } from '../../api/kit/time-range';
import { scheduleTask, simulatedWait, type TaskType } from '../kit/schedule/task';
import { orgCollection, type Reader, type Writer } from '../kit/store/collection';
import { applyEntitlements, entitlements, spanOf, type Terms } from './entitlements';

/** Long enough for IN_PROGRESS to be seen. */
const EXECUTION_MS = 1500;

export type StoredExecution = Omit<Execution, 'org_key' | 'org_name'>;

interface Order {
  id: number;
  terms: Terms;
  entitlementId?: number;
}

const FAILURES = {
  ALREADY_REGISTERED: 'The organisation is already registered.',
  NOT_REGISTERED: 'The organisation must be registered first.',
  NO_SUCH_ENTITLEMENT: 'That entitlement does not exist, or has been deactivated.',
  ALREADY_ENTITLED: 'The organisation already holds this product for some of these dates.',
};

export const executions = orgCollection<StoredExecution>({
  name: 'entitlement-requests',
  idOf: ({ id }) => id,
});

export const executionTask: TaskType<Order> = {
  type: 'entitlement-request',
  run:
    (order) =>
    (records, { platform, orgKey, now }) => {
      const execution = records.get(executions, order.id);
      if (!execution) return;
      const error_code = findFailure(records, execution, order) ?? null;
      records.put(executions, {
        ...execution,
        status: error_code ? 'FAILED' : 'SUCCESS',
        error_code,
        error_message: error_code && FAILURES[error_code],
        finish_time: toIso(now),
      });
      if (error_code) return;

      const earlier = records.get(entitlements, order.entitlementId ?? 0);
      const id = earlier?.id ?? records.nextId(entitlements);
      const origin = earlier?.origin ?? 'SUPPORT';
      records.put(entitlements, { ...order.terms, id, origin, isDeactivated: false });
      applyEntitlements(platform, records, orgKey, now);
    },
};

export function beginExecution(
  records: Writer,
  request: ExecutionRequest,
  created_by: string,
  now: number,
): StoredExecution {
  const terms = toTerms(request);
  if (records.all(executions).some(({ status }) => status === 'IN_PROGRESS')) {
    throw new ApiError(409, 'REQUEST_IN_PROGRESS', 'Another request is still in progress.');
  }
  const { operation, product_id, entitlement_id } = request;
  const id = records.nextId(executions);
  const entitlementId = operation === 'REENTITLE' ? entitlement_id : undefined;
  scheduleTask(records, executionTask, {
    ...simulatedWait(now, EXECUTION_MS),
    input: { id, terms, entitlementId },
  });
  return records.put(executions, {
    id,
    operation,
    product_id,
    status: 'IN_PROGRESS',
    error_code: null,
    error_message: null,
    created_by,
    create_time: toIso(now),
    finish_time: null,
  });
}

function toTerms(request: ExecutionRequest): Terms {
  const { product_id, begin_date, end_date } = request;
  const retention_days = request.custom_attr?.retention_days;
  const isRetention = product_id === RETENTION_PRODUCT;
  if (isRetention && retention_days === undefined) {
    throw badRequest('INVALID_REQUEST', 'Data retention needs its number of days.', {
      field: 'retention_days',
    });
  }
  const lastMoment = end_date?.includes('T') ? end_date : `${end_date}T23:59:59.999Z`;
  const terms: Terms = {
    product_id,
    begin_date: begin_date ? toIso(Date.parse(begin_date)) : null,
    end_date: end_date ? toIso(Date.parse(lastMoment)) : null,
    licenses: request.licenses ?? null,
    eval: request.eval ?? false,
    external_id: request.external_id || null,
    custom_attr: isRetention ? { retention_days } : {},
  };
  const [from, until] = spanOf(terms);
  if (until > from) return terms;
  throw badRequest('INVALID_REQUEST', 'It cannot end before it begins.', { field: 'end_date' });
}

function findFailure(
  records: Reader,
  { operation }: StoredExecution,
  { terms, entitlementId }: Order,
): keyof typeof FAILURES | undefined {
  const all = records.all(entitlements);
  if (operation === 'REGISTER') return all.length > 0 ? 'ALREADY_REGISTERED' : undefined;
  if (all.length === 0) return 'NOT_REGISTERED';

  const standing = all.filter(
    ({ isDeactivated, product_id }) => !isDeactivated && product_id === terms.product_id,
  );
  if (operation === 'REENTITLE' && !standing.some(({ id }) => id === entitlementId))
    return 'NO_SUCH_ENTITLEMENT';
  const [from, until] = spanOf(terms);
  const overlaps = standing
    .filter(({ id }) => id !== entitlementId)
    .map(spanOf)
    .some(([otherFrom, otherUntil]) => from < otherUntil && otherFrom < until);
  return overlaps ? 'ALREADY_ENTITLED' : undefined;
}
