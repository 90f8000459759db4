import type { RuleTerms } from '../../../api/policies/rules';
import type { Behaviour, Signature } from './behaviours';

export type Cause =
  | { kind: 'ban' }
  | { kind: 'rule'; id: number; terms: RuleTerms; groupName?: string }
  | { kind: 'behaviour'; behaviour: Behaviour }
  | { kind: 'signature'; signature: Signature }
  | { kind: 'firewall'; id: string; groupId: string; name: string };

export interface Verdict {
  cause: Cause;
  /** DENY stops the one deed, and TERMINATE its process as well. */
  action: 'ALLOW' | 'ALLOW_AND_LOG' | 'DENY' | 'TERMINATE';
  isAlerted: boolean;
}

export function stops({ action }: Verdict): boolean {
  return action === 'DENY' || action === 'TERMINATE';
}

/** The first verdict that stops a deed is the only one, since the others would say that it happened. */
export function prevailing(verdicts: Verdict[]): Verdict[] {
  const stopping = verdicts.find(stops);
  return stopping ? [stopping] : verdicts;
}
