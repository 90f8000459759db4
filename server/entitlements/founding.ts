import { toIso } from '../../api/kit/time-range';
import type { FoundingStep } from '../kit/sample';
import { entitlements } from './entitlements';
import { executions } from './executions';

/** The products that an organisation is created with, each with the request that stands for it. */
export const addInitialEntitlements: FoundingStep = (records, organisation, now) => {
  for (const [index, product_id] of organisation.entitlements.entries()) {
    records.put(entitlements, {
      id: records.nextId(entitlements),
      product_id,
      begin_date: null,
      end_date: null,
      licenses: null,
      eval: organisation.mode === 'TRIAL',
      external_id: null,
      custom_attr: {},
      origin: 'INITIAL',
      isDeactivated: false,
    });
    records.put(executions, {
      id: records.nextId(executions),
      operation: index === 0 ? 'REGISTER' : 'ENTITLE',
      product_id,
      status: 'SUCCESS',
      error_code: null,
      error_message: null,
      created_by: 'First start',
      create_time: toIso(now),
      finish_time: toIso(now),
    });
  }
};
