import type { ElkPoint } from 'elkjs/lib/elk.bundled.js';
import type { Box } from './boxes';

export interface PlacedBox extends Omit<Box, 'children'> {
  x: number;
  y: number;
  width: number;
  height: number;
  isContainer: boolean;
}

export interface Route {
  id: string;
  points: ElkPoint[];
  transitionIds: string[];
}

export interface Layout {
  width: number;
  height: number;
  /** Parents before their children, and labels last. */
  boxes: PlacedBox[];
  routes: Route[];
}
