export const GRAPHS_PATH = '/threat-tracer';
export const INCIDENTS_PATH = '/incidents';

export function graphLink(id: string): string {
  return `${GRAPHS_PATH}/${encodeURIComponent(id)}`;
}

/** Opens a graph with one of its nodes selected. */
export function nodeLink(graphId: string, nodeHash: string): string {
  return `${graphLink(graphId)}?node=${nodeHash}`;
}

export function linkedNodes(address: string): string[] {
  return new URLSearchParams(address.split('?')[1]).getAll('node');
}

export function incidentLink(id: string): string {
  return `${INCIDENTS_PATH}/${encodeURIComponent(id)}`;
}
