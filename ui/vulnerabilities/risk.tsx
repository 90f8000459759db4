import { tokens } from '@fluentui/react-components';
import type { ReactElement } from 'react';
import { styled } from 'styled-components';
import type { VulnerabilitySeverity } from '../../api/vulnerabilities/vulnerabilities';
import { Score } from '../kit/values';
import { vulnerabilityMessages as words } from './messages';

export const SEVERITY_COLORS: Record<VulnerabilitySeverity, string> = {
  CRITICAL: tokens.colorPaletteRedBorderActive,
  IMPORTANT: tokens.colorPalettePeachBorderActive,
  MODERATE: tokens.colorPaletteYellowBorderActive,
  LOW: tokens.colorNeutralStrokeAccessible,
};

const WideScore = styled(Score)`
  width: 32px;
`;

export function Risk({
  score,
  severity,
}: {
  score: number;
  severity: VulnerabilitySeverity;
}): ReactElement {
  return (
    <span>
      <WideScore $severity={score}>{score.toFixed(1)}</WideScore>
      {words.severities[severity]}
    </span>
  );
}
