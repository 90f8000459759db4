import type { GraphContent } from '../../api/threat-tracer/content';
import type { Graph } from '../../api/threat-tracer/graphs';

export function graphFile({ name }: Graph, extension: 'json' | 'png', content: BlobPart): File {
  const stem = name.replaceAll(/[^\p{L}\d]+/gu, '-').replaceAll(/^-|-$/g, '') || 'graph';
  const type = extension === 'png' ? 'image/png' : 'application/json';
  return new File([content], `${stem.toLowerCase()}.${extension}`, { type });
}

/** Its details, with the nodes and edges as they are shown. */
export function jsonFile(graph: Graph, { nodes, edges }: GraphContent): File {
  const { id, name, description, version, explorations_time_frame, group_threshold } = graph;
  const details = { id, name, description, version, explorations_time_frame, group_threshold };
  return graphFile(graph, 'json', JSON.stringify({ ...details, nodes, edges }, null, 2));
}
