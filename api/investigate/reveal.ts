import { z } from 'zod';
import { defineRoute } from '../kit/route';

export const MAX_SCRIPT_LENGTH = 100_000;

export const TECHNIQUES = [
  'ENCODED_COMMAND',
  'BASE64',
  'COMPRESSION',
  'CONCATENATION',
  'FORMAT_STRING',
  'REPLACEMENT',
  'CHAR_CODES',
  'ESCAPE_CHARACTERS',
  'INDIRECT_CALL',
] as const;

const revealed = z.object({
  original_code: z.string(),
  deobfuscated_code: z.string(),
  /** The commands, types, members and variables that the script names. */
  identities: z.array(z.string()),
  strings: z.array(z.string()),
  /** The techniques that were undone, in the order in which they were met. */
  techniques: z.array(z.enum(TECHNIQUES)),
  /** From 0 to 1: the share of the known techniques that the script uses. */
  obfuscation_level: z.number(),
});

export type Technique = (typeof TECHNIQUES)[number];
export type Revealed = z.output<typeof revealed>;

export const revealScript = defineRoute({
  method: 'POST',
  path: '/tau/v2/orgs/{org}/reveal',
  summary: 'Deobfuscate PowerShell, without running it',
  access: { scope: 'org', permission: 'org.search.events:READ' },
  body: z.object({ input: z.string().min(1).max(MAX_SCRIPT_LENGTH) }),
  response: revealed,
});
