import type { Report } from '../../../api/watchlists/reports';

/** Epoch seconds at which the starter detections were last changed. */
const REVISED_AT = Date.UTC(2026, 11, 25) / 1000;

export interface StarterDetection {
  title: string;
  description: string;
  severity: number;
  /** A tactic, then techniques. */
  tags: string[];
  /** Each is one IOC, so that it can be ignored alone. Add new ones at the end: the place is its id. */
  queries: string[];
}

/** The keys are the reports' ids, which alerts and ignores refer to. Never rename one. */
export type StarterDetections = Record<string, StarterDetection>;

export const SHELLS =
  '(cmd.exe OR powershell.exe OR pwsh.exe OR wscript.exe OR cscript.exe OR mshta.exe)';
export const POWERSHELL = 'process_name:(powershell.exe OR pwsh.exe)';

export function toStarterReports(detections: StarterDetections): Report[] {
  return Object.entries(detections).map(([id, { queries, ...details }]) => ({
    ...details,
    id,
    timestamp: REVISED_AT,
    link: null,
    iocs: null,
    iocs_v2: queries.map((query, index) => ({
      id: `${id}-${index}`,
      match_type: 'query',
      values: [query],
      field: null,
      link: null,
    })),
    visibility: null,
  }));
}
