import { ApiError, badRequest } from '../../api/kit/errors';
import { toIso } from '../../api/kit/time-range';
import {
  MAX_EDGES,
  MAX_NODES,
  type GraphContent,
  type GraphNode,
} from '../../api/threat-tracer/content';
import type { Exploration, ExplorationRequest } from '../../api/threat-tracer/explorations';
import { GRAPH_ERRORS, type Graph } from '../../api/threat-tracer/graphs';
import { applyOperations, type Operation } from '../../api/threat-tracer/operations';
import type { Writer } from '../kit/store/collection';
import { logActivity, type Author, type Deed } from './activity';
import { describeEdit, describeExploration } from './deeds';
import { explore } from './explorers';
import { absorb, type Findings } from './findings';
import { changeContent, requireGraph } from './graphs';
import { framed, type Sources } from './sources';

const MAX_EXPLORATIONS_PER_MERGE = 10;

export function checkVersion(graph: Graph, version: number): void {
  if (graph.version === version) return;
  const message = `The graph is now at version ${graph.version}, not ${version}.`;
  throw new ApiError(409, GRAPH_ERRORS.staleVersion, message, { field: 'version' });
}

/** The next version of a graph. It is worked out first, since exploring is slow, and then stored. */
export class Revision {
  private content: GraphContent;
  private requests: ExplorationRequest[];
  private readonly deeds: Deed[] = [];

  constructor(
    private readonly base: Graph,
    private readonly by: Author,
  ) {
    this.content = { nodes: base.nodes, edges: base.edges };
    this.requests = base.exploration_requests;
  }

  async apply(sources: Sources, operations: readonly Operation[]): Promise<void> {
    const explorations = operations.filter((each) => each.type === 'RUN_EXPLORATION');
    if (explorations.length > MAX_EXPLORATIONS_PER_MERGE) {
      const message = `One merge runs at most ${MAX_EXPLORATIONS_PER_MERGE} explorations.`;
      throw badRequest(GRAPH_ERRORS.inapplicable, message, { field: 'operations' });
    }
    const within = framed(sources, this.base.explorations_time_frame);
    let next = 0;
    for (const request of explorations) {
      const at = operations.indexOf(request, next);
      this.edit(operations.slice(next, at + 1), next);
      const origin = this.node(request.node_hash);
      this.absorb(origin, request.exploration, await explore(within, origin, request.exploration));
      next = at + 1;
    }
    this.edit(operations.slice(next), next);
  }

  /** `offset` is where these operations stand among those of the request. */
  edit(operations: readonly Operation[], offset = 0): void {
    const { content, refused } = applyOperations(this.content, operations);
    if (refused[0]) {
      const field = `operations[${offset + operations.indexOf(refused[0])}]`;
      const message = `${field} needs a node or an edge that is not in the graph, or joins a node to itself.`;
      throw badRequest(GRAPH_ERRORS.inapplicable, message, { field });
    }
    const [nodes, edges] = [Object.keys(content.nodes), Object.keys(content.edges)];
    if (nodes.length > MAX_NODES || edges.length > MAX_EDGES) {
      const message = `A graph holds at most ${MAX_NODES} nodes and ${MAX_EDGES} edges.`;
      throw badRequest(GRAPH_ERRORS.full, message);
    }
    this.deeds.push(...describeEdit(this.content, content));
    this.content = content;
  }

  absorb(origin: GraphNode, exploration: Exploration, findings: Findings): void {
    const { content, numFound, added, isPartial } = absorb(this.content, origin, findings);
    const { node_hash } = origin;
    this.content = content;
    this.deeds.push(describeExploration(origin, exploration, added));
    this.requests = [
      ...this.requests.filter(
        (earlier) => earlier.node_hash !== node_hash || earlier.exploration !== exploration,
      ),
      {
        node_hash,
        exploration,
        status: isPartial ? 'PARTIAL' : 'COMPLETED',
        num_found: numFound,
        num_added: added.length,
        requested_by: this.by.name,
        request_time: toIso(this.by.now),
      },
    ];
  }

  get nodes(): GraphNode[] {
    return Object.values(this.content.nodes);
  }

  node(hash: string): GraphNode {
    const node = this.content.nodes[hash];
    if (!node) throw new Error(`The revision has no node ${hash}.`);
    return node;
  }

  /** Refuses if another version has been stored meanwhile. */
  store(records: Writer): Graph {
    const graph = requireGraph(records, this.base.id);
    checkVersion(graph, this.base.version);
    for (const deed of this.deeds) logActivity(records, graph.id, deed, this.by);
    const next = { ...this.content, exploration_requests: this.requests };
    return changeContent(records, graph, next, this.by);
  }
}
