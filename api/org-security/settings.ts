import { z } from 'zod';
import { anyCase, optional } from '../kit/lenient';
import { defineRoute } from '../kit/route';
import { migration } from './migration';
import { changesSecurity, readsSecurity, samlConfig } from './saml';

export const MAX_PUSH_FIELD_LENGTH = 200;

const TWO_FACTOR_MODES = ['NONE', 'AUTHENTICATOR_APP', 'PUSH'] as const;

const pushAccount = z.object({ apiHostName: z.string(), integrationKey: z.string() });

const securitySettings = z.object({
  success: z.literal(true),
  data: z.object({
    configs: migration
      .pick({ dns: true, domains: true, idpMetadata: true, recoveryUser: true })
      .extend({
        TWO_FACTOR_AUTHENTICATION_TYPE: z.enum(TWO_FACTOR_MODES),
        DUO_AUTHENTICATION_ACCOUNT: pushAccount.nullable(),
        SAML_CONFIG: samlConfig.nullable(),
        migrated: z.boolean(),
      }),
  }),
});

export type TwoFactorMode = (typeof TWO_FACTOR_MODES)[number];
export type PushAccount = z.output<typeof pushAccount>;
export type SecurityConfigs = z.output<typeof securitySettings>['data']['configs'];

const pushField = z.string().trim().min(1).max(MAX_PUSH_FIELD_LENGTH);

export const getSecuritySettings = defineRoute({
  method: 'GET',
  path: '/appservices/v5/orgs/{org}/settings',
  summary: "Read the organisation's sign-in settings",
  access: readsSecurity,
  response: securitySettings,
});

export const setTwoFactor = defineRoute({
  method: 'POST',
  path: '/appservices/v5/orgs/{org}/settings/2fa',
  summary: 'Choose the second factor. `PUSH_UNIVERSAL` is stored as `PUSH`, which is simulated',
  access: changesSecurity,
  change: 'Changed two-factor authentication',
  body: z.object({
    mode: anyCase([...TWO_FACTOR_MODES, 'PUSH_UNIVERSAL']),
    duoAuthenticationConfig: optional(
      z.object({ apiHostName: pushField, integrationKey: pushField }),
    ),
  }),
  response: securitySettings,
});
