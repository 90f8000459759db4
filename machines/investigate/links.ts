// The addresses of the pages that any area may link to.
import { encodeValue } from '../kit/url-state';

export function treeLink(processGuid: string): string {
  return `/analyze?processGuid=${encodeValue(processGuid)}`;
}

export function triageLink(alertId: string): string {
  return `/triage?alertId=${encodeValue(alertId)}`;
}

export function binaryLink(sha256: string): string {
  return `/binary/${encodeURIComponent(sha256)}`;
}

export function watchlistLink(id: string): string {
  return `/enforce/watchlists/${encodeURIComponent(id)}`;
}
