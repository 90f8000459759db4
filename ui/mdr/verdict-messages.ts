// The words that a provider's pages and its customers' alerts share.
import type { HuntStatus } from '../../api/mdr/hunts';
import type { ManagedDetermination, ManagedStatus, SubDetermination } from '../../api/mdr/workflow';
import { enumToWords } from '../kit/format';

export const verdictMessages = {
  statuses: {
    UNCLAIMED: 'Unclaimed',
    IN_PROGRESS: 'In progress',
    PENDING_RESPONSE: 'Pending response',
    TRIAGE_COMPLETE: 'Closed',
  } satisfies Record<ManagedStatus, string>,
  determinations: {
    LIKELY_THREAT: 'Likely threat',
    UNLIKELY_THREAT: 'Unlikely threat',
    NOT_ENOUGH_INFO: 'Not enough information',
    NOT_REVIEWED: 'Not reviewed',
    NONE: 'None',
  } satisfies Record<ManagedDetermination, string>,
  subDeterminations: {
    MALWARE: 'Malware',
    RANSOMWARE: 'Ransomware',
    CREDENTIAL_THEFT: 'Credential theft',
    HANDS_ON_INTRUSION: 'Hands-on intrusion',
    UNWANTED_SOFTWARE: 'Unwanted software',
    OTHER: 'Other',
  } satisfies Record<SubDetermination, string>,
  huntStatuses: {
    IN_PROGRESS: 'In progress',
    COMPLETED: 'Completed',
    CANCELLED: 'Cancelled',
  } satisfies Record<HuntStatus, string>,

  customer: {
    title: 'Managed detection',
    status: 'Status',
    determination: 'Determination',
    hunt: 'Threat hunt',
    name: 'Name',
    outcome: 'Outcome',
    searched: 'Searched',
    until: (end: string) => `Everything until ${end}`,
    ended: 'Ended',
    ownAlerts: 'Your alerts',
    conclusion: 'From your provider',
    provider: 'Provider',
    locked: 'Locked',
  },
  history: {
    status: (status: string) => `Provider: ${status.toLowerCase()}`,
    determination: (verdict: string) => `Provider’s determination: ${verdict.toLowerCase()}`,
  },
};

/** An imported alert may hold values that this server never writes. */
export function wordFor(words: Partial<Record<string, string>>, value: string): string {
  return words[value] ?? enumToWords(value);
}

export function describeStatus(status: string): string {
  return wordFor(verdictMessages.statuses, status);
}

export function describeVerdict(value: string, subDetermination?: string): string {
  const verdict = wordFor(verdictMessages.determinations, value);
  if (!subDetermination) return verdict;
  return `${verdict} (${wordFor(verdictMessages.subDeterminations, subDetermination).toLowerCase()})`;
}
