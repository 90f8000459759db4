export function triageLink(alertId: string): string {
  return `/triage?alertId=${encodeURIComponent(alertId)}`;
}

export function binaryLink(sha256: string): string {
  return `/binary/${encodeURIComponent(sha256)}`;
}
