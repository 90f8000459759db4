import { TECHNIQUES, type Technique } from '../../api/alerts/attack';
import { TACTIC_NAMES } from '../../api/alerts/attack-facts';
import type { TechniqueCoverage } from '../../api/watchlists/coverage';

/** From the most telling to the least. */
export const CELL_STATES = ['fired', 'covered', 'available', 'bare'] as const;
export type CellState = (typeof CELL_STATES)[number];

export interface Cell extends Technique, TechniqueCoverage {
  state: CellState;
}

export interface Matrix {
  cells: Cell[];
  /** A technique stands under each of its tactics. */
  columns: { id: string; name: string; cells: Cell[] }[];
}

function stateOf({ alerts, active_reports, idle_reports }: TechniqueCoverage): CellState {
  if (alerts > 0) return 'fired';
  if (active_reports > 0) return 'covered';
  return idle_reports > 0 ? 'available' : 'bare';
}

export function toMatrix(coverage: readonly TechniqueCoverage[]): Matrix {
  const known = new Map(coverage.map((technique) => [technique.id, technique]));
  const cells = [...TECHNIQUES.values()]
    .filter(({ id }) => !id.includes('.'))
    .map((technique): Cell => {
      const counts = known.get(technique.id) ?? {
        id: technique.id,
        alerts: 0,
        active_reports: 0,
        idle_reports: 0,
        reports: [],
      };
      return { ...technique, ...counts, state: stateOf(counts) };
    })
    .toSorted(
      (a, b) =>
        CELL_STATES.indexOf(a.state) - CELL_STATES.indexOf(b.state) || a.name.localeCompare(b.name),
    );
  const columns = Object.entries(TACTIC_NAMES).map(([id, name]) => ({
    id,
    name,
    cells: cells.filter(({ tactics }) => tactics.includes(id)),
  }));
  return { cells, columns };
}
