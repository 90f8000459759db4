import { z } from 'zod';
import { optional } from '../kit/lenient';
import { defineRoute } from '../kit/route';
import { session } from './sessions';

/** Null follows the browser. */
const preferences = z.object({
  success: z.literal(true),
  locale: z.string().nullable(),
  timeZone: z.string().nullable(),
});

const LOCALE_PATH = '/appservices/v5/user/{login_id}/locale';
const EMULATION_PATH = '/parapet/v1/user/{login_id}/emulation';

export const getLocale = defineRoute({
  method: 'GET',
  path: LOCALE_PATH,
  summary: 'Read your locale and time zone. Without a saved locale it is `Preferred-Locale`',
  access: { scope: 'user' },
  response: preferences,
});

export const saveLocale = defineRoute({
  method: 'POST',
  path: LOCALE_PATH,
  summary: 'Save your locale or time zone. An empty one follows the browser',
  access: { scope: 'user' },
  change: 'Changed their locale',
  body: z.object({ locale: optional(z.string().max(50)), timeZone: optional(z.string().max(100)) }),
  response: preferences,
});

export const startEmulation = defineRoute({
  method: 'PUT',
  path: EMULATION_PATH,
  summary: 'Limit this session to what a role allows. It never adds a right',
  access: { scope: 'user' },
  change: 'Began to emulate a role',
  allowedWhenReadOnly: true,
  body: z.object({ role_urn: z.string() }),
  response: session,
});

export const endEmulation = defineRoute({
  method: 'DELETE',
  path: EMULATION_PATH,
  summary: 'Give this session its own rights back',
  access: { scope: 'user' },
  change: 'Stopped emulating a role',
  allowedWhenReadOnly: true,
  response: session,
});
