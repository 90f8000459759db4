import {
  MAX_CONDITIONS_PER_SET,
  MAX_CRITERIA_SETS,
  type Attribute,
} from '../../api/asset-groups/criteria';
import { GROUP_ERRORS } from '../../api/asset-groups/groups';
import {
  ATTRIBUTE_FIELDS,
  attributeCatalogue,
  type AttributeName,
} from '../../api/inventory/device-fields';
import { badRequest } from '../../api/kit/errors';
import { valuesOf } from '../../api/query/fields';
import { parseQuery } from '../../api/query/parse';
import type { QueryNode } from '../../api/query/syntax';
import { devices, isSimulated } from '../inventory/devices';
import { readAttribute } from '../inventory/search';
import { validateQuery } from '../kit/search/query';
import type { Reader } from '../kit/store/collection';

const MAX_LISTED_VALUES = 50;

/** These tell one device from another, so a list of their values would not help. */
const IDENTIFYING: AttributeName[] = ['name', 'ad_distinguished_name'];

export function describeAttributes(records: Reader): Attribute[] {
  const fleet = records.all(devices).filter(isSimulated);
  return (Object.keys(ATTRIBUTE_FIELDS) as AttributeName[]).map((name): Attribute => {
    const { type } = ATTRIBUTE_FIELDS[name];
    if (type === 'boolean') return { name, type, values: ['true', 'false'], matchers: [] };
    if (type === 'ip') return { name, type, values: [], matchers: ['in-subnet', 'starts-with'] };
    const held = new Set(
      fleet.flatMap((device) => valuesOf(readAttribute(device, name)).map(String)),
    );
    const values =
      IDENTIFYING.includes(name) || held.size > MAX_LISTED_VALUES ? [] : [...held].toSorted();
    const partial = ['contains', 'starts-with', 'ends-with'] as const;
    // A client adds equals and not-equals for itself where there are values.
    return {
      name,
      type: 'string',
      values,
      matchers: values.length > 0 ? [...partial] : ['equals', ...partial],
    };
  });
}

/** What is wrong with a group's criteria, if anything. */
export function findCriteriaFault(query: string): string | undefined {
  const { valid, invalid_message, value_search_query } = validateQuery(query, attributeCatalogue);
  if (!valid) return invalid_message;
  if (value_search_query) return 'Name an attribute for each value, as in os.equals:WINDOWS.';

  const parts = clausesOf(parseQuery(query));
  const nested = parts.map(clausesOf).filter((set) => set.length > 1);
  if (nested.flat().some((node) => clausesOf(node).length > 1))
    return 'Brackets nest only one level deep.';
  const loose = parts.filter((part) => clausesOf(part).length === 1);
  const sets = loose.length > 0 ? [...nested, loose] : nested;
  if (sets.length > MAX_CRITERIA_SETS)
    return `A group has at most ${MAX_CRITERIA_SETS} sets of criteria.`;
  const isTooLong = sets.some((set) => set.length > MAX_CONDITIONS_PER_SET);
  return isTooLong ? `A set has at most ${MAX_CONDITIONS_PER_SET} conditions.` : undefined;
}

/** Blank criteria are none. */
export function checkedCriteria(text: string | null): string | null {
  const query = text?.trim();
  if (!query) return null;
  const fault = findCriteriaFault(query);
  if (fault) throw badRequest(GROUP_ERRORS.invalidQuery, fault, { field: 'query' });
  return query;
}

function clausesOf(node: QueryNode): QueryNode[] {
  if (node.kind === 'not') return clausesOf(node.clause);
  return 'clauses' in node ? node.clauses : [node];
}
