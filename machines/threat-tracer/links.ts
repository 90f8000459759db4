export const GRAPHS_PATH = '/threat-tracer';
export const INCIDENTS_PATH = '/incidents';

export function graphLink(id: string): string {
  return `${GRAPHS_PATH}/${encodeURIComponent(id)}`;
}

export function incidentLink(id: string): string {
  return `${INCIDENTS_PATH}/${encodeURIComponent(id)}`;
}
