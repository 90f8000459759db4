// Widgets stand on a grid of twelve columns, and rise as far as those above them allow.

export const COLUMNS = 12;
export const SIZES = { minWidth: 3, minHeight: 3, maxHeight: 12 };

export interface Placement {
  i: WidgetId;
  x: number;
  y: number;
  w: number;
  h: number;
}

export const DEFAULT_LAYOUT = [
  { i: 'alerts', x: 0, y: 0, w: 8, h: 5 },
  { i: 'vulnerabilities', x: 8, y: 0, w: 4, h: 5 },
  { i: 'topDevices', x: 0, y: 5, w: 3, h: 5 },
  { i: 'topReports', x: 3, y: 5, w: 4, h: 5 },
  { i: 'deviceStatus', x: 7, y: 5, w: 5, h: 5 },
  { i: 'prevented', x: 0, y: 10, w: 8, h: 5 },
  { i: 'setup', x: 8, y: 10, w: 4, h: 5 },
  { i: 'threats', x: 0, y: 15, w: 4, h: 5 },
  { i: 'indicators', x: 4, y: 15, w: 4, h: 5 },
  { i: 'compute', x: 8, y: 15, w: 4, h: 5 },
  { i: 'topUsers', x: 0, y: 20, w: 4, h: 5 },
  { i: 'topTechniques', x: 4, y: 20, w: 4, h: 5 },
  { i: 'reputations', x: 8, y: 20, w: 4, h: 5 },
] as const;

export type WidgetId = (typeof DEFAULT_LAYOUT)[number]['i'];
export type Layout = readonly Placement[];

/** A movement in columns and rows, of a whole widget or of its far corner. */
export interface Adjustment {
  id: WidgetId;
  kind: 'move' | 'resize';
  dx: number;
  dy: number;
}

/** Unknown and repeated widgets are dropped, and the rest are brought within the grid. */
export function readLayout(
  saved: readonly (Omit<Placement, 'i'> & { i: string })[] | undefined,
): Layout {
  if (!saved) return DEFAULT_LAYOUT;
  return compact(
    DEFAULT_LAYOUT.flatMap(({ i }) => {
      const known = saved.find((item) => item.i === i);
      return known ? [withinGrid({ ...known, i })] : [];
    }),
  );
}

export function adjust(layout: Layout, { id, kind, dx, dy }: Adjustment): Layout {
  const changed = (item: Placement): Placement =>
    kind === 'move'
      ? { ...item, x: item.x + dx, y: item.y + dy }
      : { ...item, w: Math.min(item.w + dx, COLUMNS - item.x), h: item.h + dy };
  const held = layout.filter(({ i }) => i === id).map((item) => withinGrid(changed(item)));
  const others = layout.filter(({ i }) => i !== id);
  // Between widgets that start on one row, the earlier keeps it.
  return compact(kind === 'move' && dy > 0 ? [...others, ...held] : [...held, ...others]);
}

/** One key press. Up or down, it goes as far as it must to pass a neighbour. */
export function nudge(layout: Layout, adjustment: Adjustment): Layout {
  const rowIn = (items: Layout): number | undefined =>
    items.find(({ i }) => i === adjustment.id)?.y;
  if (adjustment.kind === 'resize' || adjustment.dy === 0) return adjust(layout, adjustment);
  for (let rows = 1; rows <= bottomOf(layout); rows++) {
    const moved = adjust(layout, { ...adjustment, dy: adjustment.dy * rows });
    if (rowIn(moved) !== rowIn(layout)) return moved;
  }
  return layout;
}

export function withWidget(layout: Layout, id: WidgetId): Layout {
  const added = DEFAULT_LAYOUT.filter(({ i }) => i === id).map((item) => ({
    ...item,
    y: bottomOf(layout),
  }));
  return compact([...layout.filter(({ i }) => i !== id), ...added]);
}

/** Closes the gaps, and puts the widgets in reading order. */
export function compact(layout: Layout): Layout {
  const placed: Placement[] = [];
  for (const { i, x, w, h } of layout.toSorted((a, b) => a.y - b.y)) {
    const above = placed.filter((other) => other.x < x + w && x < other.x + other.w);
    placed.push({ h, w, i, x, y: bottomOf(above) });
  }
  return placed.toSorted((a, b) => a.y - b.y || a.x - b.x);
}

function bottomOf(layout: Layout): number {
  return Math.max(0, ...layout.map(({ y, h }) => y + h));
}

function withinGrid({ i, x, y, w, h }: Placement): Placement {
  const width = clamp(w, SIZES.minWidth, COLUMNS);
  return {
    i,
    x: clamp(x, 0, COLUMNS - width),
    y: Math.max(y, 0),
    w: width,
    h: clamp(h, SIZES.minHeight, SIZES.maxHeight),
  };
}

function clamp(value: number, min: number, max: number): number {
  return Math.min(Math.max(value, min), max);
}
