// What the handlers of this area share.
import type { RuleTerms } from '../../api/policies/rules';
import type { AuditNote, RequestBasics, ScopeParts } from '../kit/http/handler';
import type { Editor } from './rule-configs';

export function editorOf({
  caller,
  rights,
  now,
}: Pick<RequestBasics & ScopeParts['org'], 'caller' | 'rights' | 'now'>): Editor {
  return { name: caller.name, permissions: rights.permissions, now };
}

export function named({ name }: { name: string }): AuditNote {
  return { detail: name };
}

export function describeRule({ action, operation, application }: RuleTerms): string {
  return `${action} ${operation} of ${application.value}`;
}

/** For a change to a rule of the named policy or group. */
export function ruleNote({ rule, name }: { rule: RuleTerms; name: string }): AuditNote {
  return { detail: `${describeRule(rule)}, in ${name}` };
}
