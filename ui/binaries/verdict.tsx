import { Badge } from '@fluentui/react-components';
import type { ReactElement } from 'react';
import type { SandboxVerdict, VerdictValue } from '../../api/binaries/sandbox';
import { Muted, Row } from '../kit/layout';
import { Time } from '../kit/values';
import { binaryMessages } from './messages';

const { sandbox: words } = binaryMessages;

const COLORS = { BENIGN: 'success', SUSPICIOUS: 'warning', MALICIOUS: 'danger' } as const;

export function VerdictBadge({ value }: { value: VerdictValue }): ReactElement {
  return <Badge color={COLORS[value]}>{words.verdicts[value]}</Badge>;
}

export function Verdict({ verdict, score, analysis_time }: SandboxVerdict): ReactElement {
  return (
    <Row $gap={12}>
      <VerdictBadge value={verdict} />
      {words.score(score)}
      <Muted>
        <Time value={analysis_time} />
      </Muted>
    </Row>
  );
}
