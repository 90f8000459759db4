// A process lists its events' values, up to a limit. Past it, only the events hold them.
import { allOf, anyOf, match, not, someEvent, type Condition } from '../../api/query/condition';
import { findFields } from '../../api/query/fields';
import { activityFields } from '../../api/query/telemetry-fields';

export const MAX_LISTED_VALUES = 2000;

const IS_TRUNCATED = match(
  { name: 'lists_truncated', type: 'boolean' },
  { kind: 'is', value: true },
);

/** The same condition, with each test of a list also tried on the events of truncated processes. */
export function reachPastFullLists(condition: Condition): Condition {
  switch (condition.kind) {
    case 'and':
    case 'or':
      return { ...condition, conditions: condition.conditions.map(reachPastFullLists) };
    case 'not':
      return not(reachPastFullLists(condition.condition));
    case 'someEvent':
      return condition;
    case 'match': {
      const { field, matcher } = condition;
      const [ofEvent] = findFields({ fields: activityFields }, field.name);
      // A full list has values, and no flag has enough of them to fill one.
      if (!ofEvent || ['exists', 'is', 'sameAs'].includes(matcher.kind)) return condition;
      return anyOf([condition, allOf([IS_TRUNCATED, someEvent(match(ofEvent, matcher))])]);
    }
  }
}
