// What only processes have: relatives, and the older routes that some clients still call.
import {
  getProcessSummary,
  startProcessSummary,
  type Subtree,
  type TreeNode,
} from '../../api/investigate/process-tree';
import {
  getProcessLimits,
  getProcessSearchStatus,
  listProcessSearches,
  processRoutes,
} from '../../api/investigate/processes';
import { EVERYTHING } from '../../api/query/condition';
import { handle, type Handler } from '../kit/http/handler';
import { groupBy } from '../kit/lists';
import { Genealogist, type Family, type Relative } from './family';
import { rowSearches } from './partial-rows';
import { detailHandlers, searchHandlers, type SearchTools } from './search-handlers';
import { progressOf, SearchJobs } from '../kit/search/search-jobs';
import { SUBJECTS } from './subjects';

export function processHandlers(tools: SearchTools): Handler[] {
  const searches = rowSearches(tools.clock);
  const summaries = new SearchJobs<{ family?: Family }>(tools.clock);

  return [
    ...searchHandlers(processRoutes, SUBJECTS.processes, tools, searches),
    ...detailHandlers(processRoutes, SUBJECTS.processes, tools),

    handle(listProcessSearches, (request) => ({ query_ids: searches.idsOf(request) })),

    handle(getProcessSearchStatus, async (request) =>
      progressOf(await searches.read(request, request.params.job_id)),
    ),

    handle(getProcessLimits, async ({ telemetry, now }) => {
      const [all] = (await telemetry.processes.group({ condition: EVERYTHING, by: [], rows: 1 }))
        .groups;
      const time_bounds = all
        ? { lower: Date.parse(all.earliest), upper: Date.parse(all.latest) }
        : { lower: now, upper: now };
      return { time_bounds };
    }),

    handle(startProcessSummary, (request) => ({
      job_id: summaries.start(request, async (signal) => ({
        family: await new Genealogist(request.telemetry, signal).familyOf(
          request.body.process_guid.replaceAll('\\', ''),
          request.body.children_only,
        ),
      })),
    })),

    handle(getProcessSummary, async (request) => {
      const { telemetry, records, params, query, http } = request;
      const outcome = await summaries.read(request, params.job_id);
      const progress = { ...progressOf(outcome), exception: '' } as const;
      if (!outcome) return progress;
      const { family } = outcome;
      if (!family) return { ...progress, exception: 'NOT_FOUND' as const };

      const nodesOf = (relatives: Relative[]): TreeNode[] => tools.present.rows(records, relatives);
      const process = tools.present.row<TreeNode>(records, family.process);
      if (query.format === 'tree') {
        const below = await new Genealogist(telemetry, http.req.raw.signal).descendantsOf(
          family.process,
        );
        return {
          ...progress,
          tree: nest(
            process,
            groupBy(nodesOf(below), (node) => node.parent_guid),
          ),
        };
      }
      const ancestors = nodesOf(family.ancestors);
      const [siblings, children] = [nodesOf(family.siblings), nodesOf(family.children)];
      return {
        ...progress,
        summary: { process, parent: ancestors[0], ancestors, siblings, children },
      };
    }),
  ];
}

function nest(node: TreeNode, byParent: Map<string | undefined, TreeNode[]>): Subtree {
  const children = (byParent.get(node.process_guid) ?? []).map((child) => nest(child, byParent));
  return { ...node, children };
}
