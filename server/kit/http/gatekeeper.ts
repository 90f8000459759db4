// What the pipeline needs to know about callers. The access, session and audit areas supply it.
import type { Rights } from '../../../api/kit/access';
import type { JobFault } from '../../../api/lab/faults';
import type { Writer } from '../store/collection';

interface Identity {
  /** The URN that grants and jobs are tied to. */
  principal: string;
  /** A user's email address, or an API key's id. */
  name: string;
  /** The caller's own organisation. */
  orgKey: string;
  /** Its grant is judged at this time, for the whole request. */
  identifiedAt: number;
  /** A role that it has chosen to be limited to, and the organisation whose role that is. */
  emulatedRole?: { urn: string; orgKey: string };
  /** What the lab does to any job that this request starts. */
  jobFault?: JobFault;
}

interface SignedInUser extends Identity {
  kind: 'user';
  loginId: number;
  sessionId: string;
  /** The organisation that the session has switched to, or else the user's own. */
  currentOrgKey: string;
}

export type Caller = SignedInUser | (Identity & { kind: 'key' });

export interface Credentials {
  apiToken?: string;
  sessionToken?: string;
  /** Where the request came from. */
  address: string;
}

export interface AuditedChange {
  orgKey: string;
  actor: string;
  address: string;
  path: string;
  description: string;
  flagged: boolean;
  now: number;
}

export interface OrgProfile {
  id: number;
  key: string;
  name: string;
  entitlements: readonly string[];
}

export interface Gatekeeper {
  identify(credentials: Credentials): Caller | undefined;
  /** Paths name an organisation by its key or by its number. */
  findOrgKey(keyOrId: string): string | undefined;
  /** Empty where the caller has no business. */
  rightsIn(caller: Caller, orgKey: string): Rights;
  /** The organisations delegated to the caller's own. */
  customersOf(caller: Caller): OrgProfile[];
  audit(records: Writer, change: AuditedChange): void;
}
