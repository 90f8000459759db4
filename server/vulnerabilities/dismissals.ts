import { DEPLOYMENT_TYPES } from '../../api/inventory/devices';
import { ApiError, badRequest } from '../../api/kit/errors';
import { toIso } from '../../api/kit/time-range';
import type { DismissalAction, DismissalOutcome } from '../../api/vulnerabilities/dismissals';
import type { Writer } from '../kit/store/collection';
import { testOf } from './comparisons';
import { dismissalRules, rowIdOf, type DismissalRule } from './dismissal-rules';
import { assessedDevices } from './findings';

interface Author {
  name: string;
  now: number;
}

type Explanation = Pick<DismissalRule, 'dismiss_reason' | 'notes' | 'updated_by' | 'updated_at'>;

const NO_RULE = {
  dismiss_reason: null,
  dismiss_until: null,
  notes: null,
  created_by: null,
  updated_by: null,
  created_at: null,
  updated_at: null,
};

export function applyAction(
  records: Writer,
  cveId: string,
  action: DismissalAction,
  author: Author,
): DismissalOutcome[] {
  if (action.action_type === 'UNDISMISS') {
    return requireRules(records, cveId, action).map((rule) => {
      records.remove(dismissalRules, rowIdOf(rule));
      return { ...NO_RULE, rule_id: rule.rule_id };
    });
  }
  const explanation = explanationOf(action, author);
  const rules =
    action.action_type === 'DISMISS'
      ? rulesToDismiss(records, cveId, action, explanation)
      : requireRules(records, cveId, action);
  return rules.map((rule) => toOutcome(records.put(dismissalRules, { ...rule, ...explanation })));
}

function explanationOf(
  { dismiss_reason, notes }: DismissalAction,
  { name, now }: Author,
): Explanation {
  if (!dismiss_reason)
    throw badRequest('DISMISS_REASON_REQUIRED', 'A dismissal needs a reason.', {
      field: 'dismiss_reason',
    });
  if (dismiss_reason === 'OTHER' && !notes)
    throw badRequest('NOTES_REQUIRED', 'The reason OTHER needs notes.', { field: 'notes' });
  return { dismiss_reason, notes: notes || null, updated_by: name, updated_at: toIso(now) };
}

/** One rule for each product. Dismissing it for further deployment types widens that rule. */
function rulesToDismiss(
  records: Writer,
  cve_id: string,
  { criteria }: DismissalAction,
  explanation: Explanation,
): DismissalRule[] {
  const types = DEPLOYMENT_TYPES.filter(
    testOf<string>({ criteria }, { deployment_type: (type) => type }),
  );
  const products = assessedDevices(records)
    .filter(({ device }) => types.includes(device.deployment_type))
    .flatMap(({ findings }) => findings.filter(({ info }) => info.cve_id === cve_id))
    .map(({ os_product_id }) => os_product_id);
  const chosen = [...new Set(products)].filter(
    testOf<string>({ criteria }, { os_product_id: (id) => id }),
  );
  if (chosen.length === 0)
    throw new ApiError(404, 'VULNERABILITY_NOT_FOUND', `No matching device has ${cve_id}.`);

  return chosen.map((os_product_id) => {
    const known = records.get(dismissalRules, rowIdOf({ cve_id, os_product_id }));
    if (known)
      return { ...known, deployment_types: [...new Set([...known.deployment_types, ...types])] };
    return {
      ...explanation,
      rule_id: records.nextId(dismissalRules),
      cve_id,
      os_product_id,
      deployment_types: types,
      created_by: explanation.updated_by,
      created_at: explanation.updated_at,
    };
  });
}

function requireRules(
  records: Writer,
  cveId: string,
  { rule_ids = [] }: DismissalAction,
): DismissalRule[] {
  if (rule_ids.length === 0)
    throw badRequest('RULE_IDS_REQUIRED', 'Name the dismissals in rule_ids.', {
      field: 'rule_ids',
    });
  const rules = records.all(dismissalRules).filter(({ cve_id }) => cve_id === cveId);
  return [...new Set(rule_ids)].map((id) => {
    const rule = rules.find(({ rule_id }) => rule_id === id);
    if (!rule) throw new ApiError(404, 'RULE_NOT_FOUND', `${cveId} has no dismissal ${id}.`);
    return rule;
  });
}

function toOutcome({
  cve_id: _cve,
  os_product_id: _product,
  deployment_types: _types,
  ...rule
}: DismissalRule): DismissalOutcome {
  return { ...rule, dismiss_until: null };
}
