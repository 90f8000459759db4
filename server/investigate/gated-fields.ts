// Some fields need a permission, an entitlement or a flag of their own.
import { mayUseField } from '../../api/investigate/catalogues';
import type { Rights } from '../../api/kit/access';
import { ApiError } from '../../api/kit/errors';
import type { SearchFilters, ValidationAnswer } from '../../api/kit/search';
import type { Catalogue } from '../../api/query/fields';
import { parseQuery } from '../../api/query/parse';
import type { FieldName, QueryNode } from '../../api/query/syntax';
import { validateQuery } from '../kit/search/query';

export function validateFor(rights: Rights, query: string, catalogue: Catalogue): ValidationAnswer {
  const answer = validateQuery(query, catalogue);
  const refused = answer.valid ? refusedIn(query, rights) : undefined;
  if (!refused) return answer;
  return {
    valid: false,
    invalid_message: explain(refused.name),
    invalid_reason: 'NO_PERMISSION',
    invalid_trigger_offset: refused.offset,
  };
}

/** Call it once the query is known to parse. */
export function checkFilters(rights: Rights, { query, criteria, exclusions }: SearchFilters): void {
  const inQuery = refusedIn(query ?? '', rights)?.name ?? [];
  checkFields(rights, [inQuery, Object.keys({ ...criteria, ...exclusions })].flat());
}

export function checkFields(rights: Rights, names: readonly string[]): void {
  const refused = names.find((name) => !mayUseField(name, rights));
  if (refused)
    throw new ApiError(403, 'NO_PERMISSION', explain(refused), { invalid_value: refused });
}

function refusedIn(query: string, rights: Rights): FieldName | undefined {
  return fieldsIn(parseQuery(query)).find(({ name }) => !mayUseField(name, rights));
}

function fieldsIn(node: QueryNode): FieldName[] {
  if ('clauses' in node) return node.clauses.flatMap(fieldsIn);
  if ('clause' in node) return fieldsIn(node.clause);
  return 'field' in node && node.field ? [node.field] : [];
}

function explain(name: string): string {
  return `Your role or your organisation's products do not include ${name}.`;
}
