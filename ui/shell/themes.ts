import {
  createDarkTheme,
  createLightTheme,
  type BrandVariants,
  type Theme,
} from '@fluentui/react-components';

const teal: BrandVariants = {
  10: '#02171b',
  20: '#07272e',
  30: '#08333c',
  40: '#08404b',
  50: '#084c59',
  60: '#095867',
  70: '#0a6576',
  80: '#0b7285',
  90: '#1788a0',
  100: '#3bb3c9',
  110: '#56c1d4',
  120: '#75cedd',
  130: '#94dae6',
  140: '#b3e3ec',
  150: '#d0edf2',
  160: '#e9f6f9',
};

const type = {
  // On Linux, `system-ui` is often DejaVu Sans, which is too wide for the tables.
  fontFamilyBase:
    "'Segoe UI Variable', 'Segoe UI', -apple-system, BlinkMacSystemFont, Inter, Roboto, 'Liberation Sans', system-ui, sans-serif",
  fontFamilyMonospace: "ui-monospace, 'Cascadia Mono', Consolas, 'Liberation Mono', monospace",
};

export const lightTheme: Theme = {
  ...createLightTheme(teal),
  ...type,
  colorNeutralBackground2: '#f6f8fa',
  colorNeutralBackground3: '#f1f4f7',
  colorNeutralStroke2: '#e2e6eb',
  colorPaletteYellowForeground2: '#6b5a00',
  colorPaletteYellowBackground1: '#fdf1b8',
};

export const darkTheme: Theme = {
  ...createDarkTheme(teal),
  ...type,
  colorNeutralBackground1: '#1a2028',
  colorNeutralBackground1Hover: '#252d38',
  colorNeutralBackground2: '#11161c',
  colorNeutralBackground3: '#11161c',
  colorNeutralBackground5: '#303946',
  colorNeutralStroke1: '#4a5563',
  colorNeutralStroke2: '#2c3541',
  colorSubtleBackgroundHover: '#252d38',
  colorBrandBackground2: '#0e323b',
  // Menus and dialogs are outlined in this: a shadow alone does not show on a dark page.
  colorTransparentStroke: '#3a4554',
  colorStatusSuccessBackground1: '#15352a',
  colorNeutralForeground1: '#eef1f5',
  colorNeutralForeground3: '#a6b0bd',
  colorStatusDangerForeground1: '#f1939a',
};
