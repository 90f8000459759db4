// A policy with a block lets its Windows devices use only the USB devices that are approved.
import { z } from 'zod';
import { boolean, integer, optional } from '../kit/lenient';
import { defineRoute } from '../kit/route';
import { policyAccess } from '../policies/access';
import { blockAccess } from './access';

const approvedRights = z.object({ allow_write: z.boolean(), allow_execute: z.boolean() });

export type ApprovedRights = z.output<typeof approvedRights>;

export const FULL_RIGHTS: ApprovedRights = { allow_write: true, allow_execute: true };

const block = z.object({
  /** The same number as its policy's. */
  id: z.int(),
  policy_id: z.string(),
  windows: z.object({ approved_devices: approvedRights }),
  created_at: z.string(),
  updated_at: z.string(),
});

export type Block = z.output<typeof block>;

/** What is left out is kept, and in a new block is allowed. */
const blockRequest = z.object({
  windows: optional(
    z.object({
      approved_devices: optional(
        z.object({ allow_write: optional(boolean), allow_execute: optional(boolean) }),
      ),
    }),
  ),
});

export type BlockRequest = z.output<typeof blockRequest>;

export const listBlocks = defineRoute({
  method: 'GET',
  path: '/device_control/v3/orgs/{org}/blocks',
  summary: 'List the policies that block unapproved USB devices',
  access: policyAccess('READ'),
  response: z.object({ results: z.array(block) }),
});

export const addBlocks = defineRoute({
  method: 'POST',
  path: '/device_control/v3/orgs/{org}/blocks/_bulk',
  summary: 'Block unapproved USB devices in several policies',
  access: blockAccess,
  change: 'Blocked unapproved USB devices',
  body: z
    .array(blockRequest.extend({ policy_id: integer }))
    .min(1)
    .max(1000),
  response: listBlocks.response,
});

export const getBlock = defineRoute({
  method: 'GET',
  path: '/device_control/v3/orgs/{org}/blocks/{block_id}',
  summary: 'Read a block',
  access: policyAccess('READ'),
  response: block,
});

export const updateBlock = defineRoute({
  method: 'PUT',
  path: getBlock.path,
  summary: 'Change what approved devices may do under a block',
  access: blockAccess,
  change: 'Changed a USB block',
  body: blockRequest,
  response: block,
});

export const deleteBlock = defineRoute({
  method: 'DELETE',
  path: getBlock.path,
  summary: 'Stop blocking unapproved USB devices in a policy',
  access: blockAccess,
  change: 'Stopped blocking unapproved USB devices',
});
