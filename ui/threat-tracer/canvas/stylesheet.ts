import type { Theme } from '@fluentui/react-components';
import type { StylesheetJson } from 'cytoscape';
import { NODE_TYPES, type NodeType } from '../../../api/threat-tracer/content';
import { NODE_SIZE } from '../../../api/threat-tracer/placement';
import { inkOf } from '../node-look';

/** On a node that a React element covers. Taking it off shows the canvas's own picture. */
export const FACED = 'faced';

/** `icons` holds one rendered icon of each type, which the canvas needs as an image. */
export function stylesheet(theme: Theme, icons: Element): StylesheetJson {
  const imageOf = (type: NodeType): string => {
    const icon = icons.querySelector(`[data-type="${type}"] svg`);
    const markup = icon ? new XMLSerializer().serializeToString(icon) : '';
    const inked = markup.replaceAll('currentColor', theme[inkOf(type)]);
    return `data:image/svg+xml,${encodeURIComponent(inked)}`;
  };
  const edgeIn = (color: string): object => ({ 'line-color': color, 'target-arrow-color': color });
  const text = { 'font-family': 'system-ui, sans-serif', 'min-zoomed-font-size': 5 };

  return [
    {
      selector: 'node',
      style: {
        ...NODE_SIZE,
        ...text,
        shape: 'rectangle',
        'background-color': theme.colorNeutralBackground1,
        'background-width': 20,
        'background-height': 20,
        'background-position-x': 9,
        'border-width': 1.5,
        color: theme.colorNeutralForeground1,
        'font-size': 11,
        'line-height': 1.3,
        'text-margin-x': 14,
        'text-valign': 'center',
        'text-wrap': 'wrap',
        'overlay-opacity': 0,
      },
    },
    { selector: '[label]', style: { label: 'data(label)' } },
    ...NODE_TYPES.map((type) => ({
      selector: `node.${type}`,
      style: { 'background-image': imageOf(type), 'border-color': theme[inkOf(type)] },
    })),
    { selector: 'node.group', style: { 'border-style': 'double', 'border-width': 5 } },
    {
      selector: 'node:selected',
      style: {
        'border-color': theme.colorBrandStroke1,
        'background-color': theme.colorBrandBackground2,
        'border-width': 3,
      },
    },
    { selector: 'node.dimmed', style: { opacity: 0.3 } },
    {
      selector: `node.${FACED}`,
      style: {
        'background-opacity': 0,
        'background-image-opacity': 0,
        'border-opacity': 0,
        'text-opacity': 0,
      },
    },
    {
      selector: 'edge',
      style: {
        ...text,
        ...edgeIn(theme.colorNeutralStrokeAccessible),
        width: 1,
        'curve-style': 'bezier',
        'target-arrow-shape': 'triangle',
        'arrow-scale': 0.8,
        color: theme.colorNeutralForeground2,
        'font-size': 10,
        'text-background-color': theme.colorNeutralBackground2,
        'text-background-opacity': 1,
        'text-background-padding': '2px',
        'text-events': 'yes',
        'overlay-opacity': 0,
      },
    },
    // From side to side, so that an edge does not pass under its ends' neighbours.
    { selector: '.rightward', style: { 'source-endpoint': '50% 0', 'target-endpoint': '-50% 0' } },
    { selector: '.leftward', style: { 'source-endpoint': '-50% 0', 'target-endpoint': '50% 0' } },
    {
      selector: 'edge:selected',
      style: { ...edgeIn(theme.colorBrandStroke1), width: 3, 'line-style': 'dashed' },
    },
    { selector: '.highlighted', style: { ...edgeIn(theme.colorPaletteRedBorderActive), width: 3 } },
  ];
}
