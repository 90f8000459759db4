import { RE2JS } from 're2js';
import { badRequest } from '../../../api/kit/errors';
import type { ValidationAnswer } from '../../../api/kit/search';
import type { Condition } from '../../../api/query/condition';
import type { Catalogue } from '../../../api/query/fields';
import { resolveQuery, type ResolvedQuery } from '../../../api/query/resolve';
import { QueryError } from '../../../api/query/syntax';

/** A query's condition, or the 400 that says where it went wrong. */
export function queryCondition(query: string, catalogue: Catalogue): Condition {
  const outcome = tryQuery(query, catalogue);
  if (!(outcome instanceof QueryError)) return outcome.condition;
  throw badRequest('INVALID_QUERY', outcome.message, {
    field: 'query',
    reason: 'query_malformed_syntax',
    invalid_reason: outcome.reason,
    invalid_trigger_offset: outcome.offset,
  });
}

export function validateQuery(query: string, catalogue: Catalogue): ValidationAnswer {
  const outcome = tryQuery(query, catalogue);
  if (!(outcome instanceof QueryError)) {
    return { valid: true, value_search_query: outcome.searchesValues };
  }
  return {
    valid: false,
    invalid_message: outcome.message,
    invalid_reason: outcome.reason,
    invalid_trigger_offset: outcome.offset,
    warning_code: outcome.reason,
  };
}

function tryQuery(query: string, catalogue: Catalogue): ResolvedQuery | QueryError {
  try {
    const resolved = resolveQuery(query, catalogue);
    checkPatterns(resolved.condition, query);
    return resolved;
  } catch (error) {
    if (error instanceof QueryError) return error;
    throw error;
  }
}

/** The language checks an expression's outline; only the engine knows all that it refuses. */
function checkPatterns(condition: Condition, query: string): void {
  if ('condition' in condition) return checkPatterns(condition.condition, query);
  if (condition.kind !== 'match') {
    return condition.conditions.forEach((part) => checkPatterns(part, query));
  }
  if (!('pattern' in condition.matcher)) return;
  const { pattern } = condition.matcher;
  try {
    RE2JS.compile(pattern);
  } catch {
    const offset = Math.max(query.indexOf(`/${pattern}/`), 0);
    throw new QueryError('SYNTAX_ERROR', 'This regular expression is not supported.', offset);
  }
}
