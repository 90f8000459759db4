import { z } from 'zod';
import { boolean, optional } from '../kit/lenient';
import { defineRoute } from '../kit/route';

export const session = z.object({
  success: z.literal(true),
  message: z.string(),
  authType: z.enum(['PASSWORD', 'SAML']),
  firstName: z.string(),
  lastName: z.string(),
  loginId: z.int(),
  loginName: z.string(),
  loginOrgId: z.int(),
  loginOrgKey: z.string(),
  loginOrgName: z.string(),
  currentOrgId: z.int(),
  currentOrgKey: z.string(),
  currentOrgName: z.string(),
  /** Whether the organisation holds generated sample data. */
  currentOrgSimulated: z.boolean(),
  /** Whether there is another organisation to switch to. */
  canSwitchOrg: z.boolean(),
  orgSamlEnabled: z.boolean(),
  /** The role that this session is limited to. */
  emulatedRole: z.object({ urn: z.string(), name: z.string() }).nullable(),
  /** Null follows the browser. */
  locale: z.string().nullable(),
  timeZone: z.string().nullable(),
  /** Added by an administrator within the last two weeks. */
  isNewUser: z.boolean(),
  redirectUrl: z.string(),
  /** Epoch milliseconds on the server's clock, which may differ from the caller's. */
  sessionExpiresAt: z.int(),
  serverTime: z.int(),
});

export type Session = z.output<typeof session>;

const challenge = z.discriminatedUnion('kind', [
  z.object({ kind: z.literal('CODE'), id: z.string() }),
  /** The user has no authenticator yet, and proves one that holds this secret. */
  z.object({ kind: z.literal('ENROL'), id: z.string(), secret: z.string(), uri: z.string() }),
  z.object({ kind: z.literal('PUSH'), id: z.string(), host: z.string() }),
]);

/** The password was right, and there is no session yet. */
const challenged = z.object({ success: z.literal(false), message: z.string(), challenge });

export type Challenge = z.output<typeof challenge>;
export type SignInAnswer = Session | z.output<typeof challenged>;

export const signIn = defineRoute({
  method: 'POST',
  path: '/auth/v1/sessions',
  summary: 'Sign in and receive the session cookie, or else a challenge for the second factor',
  access: { scope: 'public' },
  change: 'Signed in',
  allowedWhenReadOnly: true,
  body: z.object({ username: z.string().min(1).max(320), password: z.string().min(1).max(1024) }),
  response: z.discriminatedUnion('success', [session, challenged]),
});

export const proveSecondFactor = defineRoute({
  method: 'POST',
  path: '/auth/v1/sessions/2fa',
  summary: "Answer a challenge with an authenticator's code, or as the simulated phone",
  access: { scope: 'public' },
  change: 'Signed in',
  allowedWhenReadOnly: true,
  body: z.object({
    challenge: z.string().max(100),
    code: optional(z.string().max(20)),
    approved: optional(boolean),
  }),
  response: session,
});

export const checkSession = defineRoute({
  method: 'GET',
  path: '/auth/v1/sessions/current',
  summary: 'Check the session and extend it',
  access: { scope: 'user' },
  response: session,
});

export const signOut = defineRoute({
  method: 'DELETE',
  path: '/auth/v1/sessions/current',
  summary: 'Sign out',
  access: { scope: 'public' },
  change: 'Signed out',
  allowedWhenReadOnly: true,
});

export const PERSONAS = ['admin', 'analyst', 'viewer', 'mdr', 'support', 'outsider'] as const;
export type Persona = (typeof PERSONAS)[number];

const personaOffer = z.object({
  persona: z.enum(PERSONAS),
  username: z.string(),
  org_name: z.string(),
});

export const listPersonas = defineRoute({
  method: 'GET',
  path: '/parapet/v1/personas',
  summary: 'List the sample accounts that this caller may sign in to without a password',
  access: { scope: 'public' },
  response: z.object({ results: z.array(personaOffer) }),
});

export const signInAsPersona = defineRoute({
  method: 'POST',
  path: '/parapet/v1/personas/sessions',
  summary: 'Sign in to a sample account, on loopback only',
  access: { scope: 'public' },
  change: 'Signed in',
  allowedWhenReadOnly: true,
  body: z.object({ persona: z.enum(PERSONAS) }),
  response: session,
});
