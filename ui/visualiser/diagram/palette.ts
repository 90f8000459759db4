import type { Theme } from '@fluentui/react-components';
import type { Line } from './boxes';

export interface Palette {
  paper: string;
  fill: string;
  border: string;
  title: string;
  arrow: string;
  active: string;
  activeFill: string;
  lines: Record<Line['kind'], string>;
  font: string;
}

/** The one set of colours for the screen and for exported files. */
export function paletteOf(theme: Theme): Palette {
  return {
    paper: theme.colorNeutralBackground1,
    fill: theme.colorNeutralBackground3,
    border: theme.colorNeutralStrokeAccessible,
    title: theme.colorNeutralForeground1,
    arrow: theme.colorNeutralForeground4,
    active: theme.colorBrandStroke1,
    activeFill: theme.colorBrandBackground2,
    lines: {
      trigger: theme.colorNeutralForeground1,
      failure: theme.colorStatusDangerForeground1,
      timer: theme.colorPalettePurpleForeground2,
      actions: theme.colorNeutralForeground3,
      invocation: theme.colorBrandForeground2,
    },
    font: theme.fontFamilyMonospace,
  };
}
