import { BOX_PADDING, TEXT, TITLE } from './boxes';
import type { Layout, PlacedBox } from './geometry';
import type { Palette } from './palette';

/** The diagram as a standalone SVG file. */
export function toSvg({ width, height, boxes, routes }: Layout, palette: Palette): string {
  const arrows = routes.map(({ points }) => {
    const path = points.map(({ x, y }) => `${x},${y}`).join(' ');
    return tag('polyline', {
      points: path,
      fill: 'none',
      stroke: palette.arrow,
      'marker-end': 'url(#head)',
    });
  });
  const head = tag(
    'marker',
    {
      id: 'head',
      viewBox: '0 0 8 8',
      refX: 8,
      refY: 4,
      markerWidth: 8,
      markerHeight: 8,
      orient: 'auto',
    },
    tag('path', { d: 'M0 0L8 4L0 8z', fill: palette.arrow }),
  );
  const paper = tag('rect', { width, height, fill: palette.paper });
  const content = [head, paper, ...arrows, ...boxes.flatMap((box) => drawBox(box, palette))];
  const frame = {
    xmlns: 'http://www.w3.org/2000/svg',
    width,
    height,
    viewBox: `0 0 ${width} ${height}`,
  };
  return tag(
    'svg',
    { ...frame, 'font-family': palette.font, 'xml:space': 'preserve' },
    content.join('\n'),
  );
}

function drawBox(
  { kind, x, y, width, height, title, lines, isContainer }: PlacedBox,
  palette: Palette,
): string[] {
  const frame = { x, y, width, height, rx: 8 };
  if (kind === 'initial') return [tag('rect', { ...frame, fill: palette.title })];

  const isLabel = kind === 'label';
  const isDashed = kind === 'region' || kind === 'anyState';
  const fill = isLabel || isDashed ? palette.paper : palette.fill;
  const outline = {
    stroke: isLabel ? 'none' : palette.border,
    'stroke-dasharray': isDashed ? '4 3' : 'none',
  };
  const inner = { x: x + 3, y: y + 3, width: width - 6, height: height - 6, rx: 5, fill: 'none' };
  const left = x + (isLabel ? 3 : BOX_PADDING);
  const top = y + (isLabel ? 0 : TITLE.height);
  const heading = {
    x: left,
    y: y + 20,
    'font-size': TITLE.size,
    'font-weight': 700,
    fill: palette.title,
  };
  return [
    tag('rect', { ...frame, ...outline, fill: isContainer ? 'none' : fill }),
    ...(kind === 'final' ? [tag('rect', { ...inner, ...outline })] : []),
    ...(title ? [tag('text', heading, escape(title))] : []),
    ...lines.map((line, index) => {
      const baseline = top + index * TEXT.lineHeight + TEXT.size;
      return tag(
        'text',
        { x: left, y: baseline, 'font-size': TEXT.size, fill: palette.lines[line.kind] },
        escape(line.text),
      );
    }),
  ];
}

function tag(name: string, attributes: Record<string, string | number>, content = ''): string {
  const written = Object.entries(attributes).map(
    ([key, value]) => ` ${key}="${escape(String(value))}"`,
  );
  return `<${name}${written.join('')}>${content}</${name}>`;
}

function escape(text: string): string {
  return text.replace(/[<>&"]/g, (character) => `&#${character.charCodeAt(0)};`);
}
