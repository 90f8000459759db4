import {
  addBlocks,
  deleteBlock,
  FULL_RIGHTS,
  listBlocks,
  updateBlock,
  type ApprovedRights,
  type Block,
} from '../../api/device-control/blocks';
import type { Change } from '../kit/confirm.machine';
import { createForm } from '../kit/form.machine';
import { createResource } from '../kit/resource.machine';

const topic = 'device-control';

export const blocksMachine = createResource({
  id: 'usb-blocks',
  description: 'The policies that block unapproved USB devices.',
  topic,
  load: ({ api }, _: undefined, signal) => api.call(listBlocks, { signal }),
});

export function blockOf(blocks: readonly Block[], policyId: number): Block | undefined {
  return blocks.find(({ policy_id }) => policy_id === String(policyId));
}

function enabling(policyIds: number[]): { policy_id: number; windows: Block['windows'] }[] {
  return policyIds.map((policy_id) => ({ policy_id, windows: { approved_devices: FULL_RIGHTS } }));
}

export const bulkBlockMachine = createForm<{ policyIds: number[] }, unknown>({
  id: 'usb-bulk-block',
  description:
    'Turns blocking on in several policies. Approved devices may then write and execute.',
  validate: ({ policyIds }) => ({
    policyIds: policyIds.length > 0 ? undefined : { kind: 'required' },
  }),
  submit: ({ api }, { policyIds }) => api.call(addBlocks, { body: enabling(policyIds) }),
  topics: () => [topic],
});

/** Ends the policy's block, or begins one if it has none. */
export function blockToggle(policyId: number, block: Block | undefined): Change {
  return {
    perform: (api) =>
      block
        ? api.call(deleteBlock, { params: { block_id: block.id } })
        : api.call(addBlocks, { body: enabling([policyId]) }),
    topics: [topic],
  };
}

export function rightsChange({ id }: Block, approved_devices: Partial<ApprovedRights>): Change {
  return {
    perform: (api) =>
      api.call(updateBlock, { params: { block_id: id }, body: { windows: { approved_devices } } }),
    topics: [topic],
  };
}
