import {
  addBlocks,
  deleteBlock,
  getBlock,
  listBlocks,
  updateBlock,
} from '../../api/device-control/blocks';
import { handle } from '../kit/http/handler';
import { policiesByRank, requirePolicy, savePolicy } from '../policies/policies';
import { named } from '../policies/requests';
import { blocksOf, putBlock, requireBlock } from './blocks';

export const blockHandlers = [
  handle(listBlocks, ({ records }) => ({ results: policiesByRank(records).flatMap(blocksOf) })),

  handle(addBlocks, async ({ body, now, commit }) => {
    const blocking = await commit(
      (records) =>
        body.map((request) =>
          putBlock(records, requirePolicy(records, request.policy_id), request, now),
        ),
      (saved) => ({ detail: saved.map(({ name }) => name).join(', ') }),
    );
    return { results: blocking.flatMap(blocksOf) };
  }),

  handle(getBlock, ({ records, params }) => requireBlock(records, params.block_id).block),

  handle(updateBlock, async ({ params, body, now, commit }) => {
    const { block } = await commit(
      (records) => {
        putBlock(records, requireBlock(records, params.block_id).policy, body, now);
        return requireBlock(records, params.block_id);
      },
      ({ policy }) => named(policy),
    );
    return block;
  }),

  handle(deleteBlock, async ({ params, now, commit }) => {
    await commit((records) => {
      const { usbBlock: _usbBlock, ...policy } = requireBlock(records, params.block_id).policy;
      return savePolicy(records, policy, now);
    }, named);
  }),
];
