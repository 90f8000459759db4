// How the kinds of value that every area has are shown.
import { Badge, tokens } from '@fluentui/react-components';
import type { ReactElement, ReactNode } from 'react';
import { styled } from 'styled-components';
import { fileName, formatDateTime, formatShortTime, revealControls } from './format';
import { Muted } from './layout';
import { kitMessages } from './messages';

export function Time({ value, isShort }: { value: string; isShort?: boolean }): ReactElement {
  return (
    <time dateTime={value} title={`${value.replace('T', ' ').replace('Z', '')} UTC`}>
      {isShort ? formatShortTime(value) : formatDateTime(value)}
    </time>
  );
}

/** Text that a device reported, and that therefore cannot be trusted to be well behaved. */
export function Reported({ value }: { value: string | undefined }): ReactElement {
  if (!value) return <Muted>{kitMessages.unknown}</Muted>;
  const text = revealControls(value);
  return <span title={text}>{text}</span>;
}

export function FileName({ path }: { path: string | undefined }): ReactElement {
  if (!path) return <Muted>{kitMessages.unknown}</Muted>;
  return <span title={revealControls(path)}>{revealControls(fileName(path))}</span>;
}

export function describeOrigin(origin: string): string {
  return origin === 'IMPORTED' ? kitMessages.origins.IMPORTED : kitMessages.origins.SIMULATED;
}

const STATUS_COLORS = {
  good: 'success',
  busy: 'brand',
  warning: 'warning',
  bad: 'danger',
  quiet: 'informative',
} as const;

export type StatusTone = keyof typeof STATUS_COLORS;

export function StatusBadge({
  tone,
  children,
}: {
  tone: StatusTone;
  children: ReactNode;
}): ReactElement {
  return (
    <Badge
      appearance="tint"
      color={STATUS_COLORS[tone]}
      style={{ color: tokens.colorNeutralForeground1, whiteSpace: 'nowrap' }}
    >
      {children}
    </Badge>
  );
}

export function OriginBadge({ origin }: { origin: string }): ReactElement {
  return (
    <Badge appearance="outline" color="informative">
      {describeOrigin(origin)}
    </Badge>
  );
}

const SEVERITY_BANDS = [
  {
    from: 9,
    name: 'critical',
    text: tokens.colorPaletteRedForeground2,
    fill: tokens.colorPaletteRedBackground2,
  },
  {
    from: 7,
    name: 'high',
    text: tokens.colorPalettePeachForeground2,
    fill: tokens.colorPalettePeachBackground2,
  },
  {
    from: 4,
    name: 'medium',
    text: tokens.colorPaletteYellowForeground2,
    fill: tokens.colorPaletteYellowBackground1,
  },
  {
    from: 0,
    name: 'low',
    text: tokens.colorNeutralForeground2,
    fill: tokens.colorNeutralBackground5,
  },
] as const;

function bandOf(severity: number): (typeof SEVERITY_BANDS)[number] {
  return SEVERITY_BANDS.find(({ from }) => severity >= from) ?? SEVERITY_BANDS[3];
}

export function describeSeverity(severity: number): string {
  return `${severity} · ${kitMessages.severity[bandOf(severity).name]}`;
}

export const Score = styled.span<{ $severity: number }>`
  display: inline-block;
  width: 24px;
  margin-right: 6px;
  border-radius: ${tokens.borderRadiusMedium};
  background: ${({ $severity }) => bandOf($severity).fill};
  color: ${({ $severity }) => bandOf($severity).text};
  font-size: ${tokens.fontSizeBase200};
  font-weight: ${tokens.fontWeightBold};
  line-height: 20px;
  text-align: center;
`;

export const SEVERITY_CHOICES = [10, 9, 8, 7, 6, 5, 4, 3, 2, 1].map((value) => ({
  value,
  label: describeSeverity(value),
}));

export function Severity({ value }: { value: number }): ReactElement {
  return (
    <span>
      <Score $severity={value}>{value}</Score>
      {kitMessages.severity[bandOf(value).name]}
    </span>
  );
}
