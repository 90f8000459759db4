import { z } from 'zod';
import { boolean, integer, optional } from '../kit/lenient';
import { defineRoute } from '../kit/route';
import { createOverride, reputationAccess } from './overrides';

export const LOWEST_SCORE = 5;
export const HIGHEST_SCORE = 10;

/** A score is an alert's severity. The grey list makes a file suspect, and does not ban it. */
const autoBan = z.object({
  autoBlackListEnabled: z.boolean(),
  autoGreyListEnabled: z.boolean(),
  blackListThreatScore: z.int(),
  greyListThreatScore: z.int(),
});

export type AutoBan = z.output<typeof autoBan>;

export function isThreatScore(score: number | undefined): score is number {
  return score !== undefined && score >= LOWEST_SCORE && score <= HIGHEST_SCORE;
}

/** Each list is on only with a score from 5 to 10, and the grey list only beside auto-ban. */
export function autoBanFrom(banScore?: number, greyScore?: number): AutoBan {
  const bans = isThreatScore(banScore);
  const suspects = bans && isThreatScore(greyScore);
  return {
    autoBlackListEnabled: bans,
    autoGreyListEnabled: suspects,
    blackListThreatScore: bans ? banScore : 1,
    greyListThreatScore: suspects ? greyScore : LOWEST_SCORE,
  };
}

export const getAutoBan = defineRoute({
  method: 'GET',
  path: '/appservices/v5/orgs/{org}/reputations/blacklisting',
  summary: 'Read from which severity the file behind an alert is banned',
  access: reputationAccess,
  response: autoBan,
});

export const setAutoBan = defineRoute({
  method: 'PUT',
  path: getAutoBan.path,
  summary: 'Set that severity. Anything but 5 to 10 turns auto-ban off',
  access: createOverride.access,
  change: 'Set auto-ban',
  body: z.object({
    autoBlackListEnabled: optional(boolean),
    autoGreyListEnabled: optional(boolean),
    blackListThreatScore: optional(integer),
    greyListThreatScore: optional(integer),
  }),
  response: autoBan,
});
