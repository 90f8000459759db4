// An entitlement's terms as they are typed, and as they are sent.
import type { EntitlementRecord } from '../../api/entitlements/entitlements';
import {
  MAX_EXTERNAL_ID_LENGTH,
  MAX_LICENCES,
  type ExecutionBody,
} from '../../api/entitlements/executions';
import {
  MAX_RETENTION_DAYS,
  RETENTION_PRODUCT,
  type Product,
} from '../../api/entitlements/products';
import { checkRange, checkText, type Problems } from '../kit/form.machine';

export interface TermValues {
  orgKey: string;
  operation: 'REGISTER' | 'ENTITLE' | 'REENTITLE';
  entitlementId?: number;
  product: Product;
  /** Days in UTC, as YYYY-MM-DD, or empty. */
  begin_date: string;
  end_date: string;
  licences: string;
  isEvaluation: boolean;
  externalId: string;
  retention_days: string;
}

/** An organisation's first request registers it. */
export function newTerms(
  orgKey: string,
  { isRegistered, isTrial }: { isRegistered: boolean; isTrial: boolean },
): TermValues {
  return {
    orgKey,
    operation: isRegistered ? 'ENTITLE' : 'REGISTER',
    product: 'endpoint-defense',
    begin_date: '',
    end_date: '',
    licences: '',
    isEvaluation: isTrial,
    externalId: '',
    retention_days: '180',
  };
}

export function termsOf(entitlement: EntitlementRecord): TermValues {
  const dayOf = (time: string | null): string => time?.slice(0, 'YYYY-MM-DD'.length) ?? '';
  return {
    orgKey: entitlement.org_key,
    operation: 'REENTITLE',
    entitlementId: entitlement.id,
    product: entitlement.product_id,
    begin_date: dayOf(entitlement.begin_date),
    end_date: dayOf(entitlement.end_date),
    licences: String(entitlement.licenses ?? ''),
    isEvaluation: entitlement.eval,
    externalId: entitlement.external_id ?? '',
    retention_days: String(entitlement.custom_attr.retention_days ?? ''),
  };
}

export function checkTerms(values: TermValues): Problems<TermValues> {
  const { product, licences, externalId, retention_days } = values;
  return {
    licences: licences.trim() === '' ? undefined : checkRange(licences, 1, MAX_LICENCES),
    externalId: checkText(externalId, MAX_EXTERNAL_ID_LENGTH),
    retention_days:
      product === RETENTION_PRODUCT ? checkRange(retention_days, 1, MAX_RETENTION_DAYS) : undefined,
  };
}

export function toExecutionBody(values: TermValues): ExecutionBody {
  const isRetention = values.product === RETENTION_PRODUCT;
  return {
    operation: values.operation,
    org_key: values.orgKey,
    entitlement_id: values.entitlementId,
    product_id: values.product,
    begin_date: timeOn(values.begin_date, '00:00:00.000'),
    end_date: timeOn(values.end_date, '23:59:59.999'),
    licenses: Number(values.licences) || null,
    eval: values.isEvaluation,
    external_id: values.externalId,
    custom_attr: isRetention ? { retention_days: Number(values.retention_days) } : {},
  };
}

/** Null for what is no day of the calendar. */
function timeOn(day: string, clock: string): string | null {
  const time = `${day}T${clock}Z`;
  return new Date(time).toJSON() === time ? time : null;
}
