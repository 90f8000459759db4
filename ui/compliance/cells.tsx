import { tokens } from '@fluentui/react-components';
import type { ReactElement } from 'react';
import { styled } from 'styled-components';
import type { DeviceResult } from '../../api/compliance/results';
import type { Rule } from '../../api/compliance/rules';
import type { Column } from '../kit/columns';
import { oneOf, type FieldWords } from '../kit/field-words';
import { Row } from '../kit/layout';
import { Reported, StatusBadge, Time, type StatusTone } from '../kit/values';
import { vulnerabilityMessages } from '../vulnerabilities/messages';
import { complianceMessages as words } from './messages';

const { labels } = words;

export const DEPLOYMENT_WORDS = vulnerabilityMessages.types;

export const FIELD_WORDS: FieldWords = {
  status: oneOf(labels.status, words.statuses),
  compliance_result: oneOf(labels.result, words.verdicts),
  section_name: { label: labels.section },
};

const TONES: Record<DeviceResult['status'], StatusTone> = {
  COMPLIANT: 'good',
  NON_COMPLIANT: 'bad',
  NOT_ASSESSED: 'quiet',
  EXCLUDED: 'quiet',
};

const Track = styled.span`
  flex: none;
  width: 64px;
  height: 6px;
  border-radius: 3px;
  background: linear-gradient(
    to right,
    ${tokens.colorBrandStroke1} var(--share),
    ${tokens.colorNeutralStroke2} 0
  );
`;

export function Share({ percentage }: { percentage: number | null }): ReactElement {
  return (
    <Row as="span">
      {percentage !== null && <Track style={{ '--share': `${percentage}%` }} />}
      {words.percentage(percentage)}
    </Row>
  );
}

export function SetState({ enabled }: { enabled: boolean }): ReactElement {
  return <StatusBadge tone={enabled ? 'good' : 'quiet'}>{words.states[`${enabled}`]}</StatusBadge>;
}

export function Verdict({ passed }: { passed: boolean }): ReactElement {
  return <StatusBadge tone={passed ? 'good' : 'bad'}>{words.verdicts[`${passed}`]}</StatusBadge>;
}

export const RULE_COLUMNS: Column<Rule>[] = [
  {
    id: 'rule_name',
    label: labels.rule,
    width: 300,
    isPrimary: true,
    grows: true,
    cell: ({ rule_name }) => rule_name,
  },
  {
    id: 'section_name',
    label: labels.section,
    width: 170,
    cell: ({ section_name }) => section_name,
  },
  { id: 'profile', label: labels.level, width: 90, cell: ({ profile }) => profile.join(', ') },
];

export const DEVICE_COLUMNS: Column<DeviceResult>[] = [
  {
    id: 'device_name',
    label: labels.device,
    width: 140,
    isPrimary: true,
    grows: true,
    cell: ({ device_name }) => <Reported value={device_name} />,
  },
  {
    id: 'status',
    label: labels.status,
    width: 130,
    cell: ({ status }) => <StatusBadge tone={TONES[status]}>{words.statuses[status]}</StatusBadge>,
  },
  {
    id: 'compliance_percentage',
    label: labels.compliance,
    width: 140,
    cell: (row) => <Share percentage={row.compliance_percentage} />,
  },
  {
    id: 'deployment_type',
    label: labels.type,
    width: 125,
    cell: ({ deployment_type }) => DEPLOYMENT_WORDS[deployment_type],
  },
  {
    id: 'last_assess_time',
    label: labels.assessed,
    width: 160,
    cell: ({ last_assess_time }) => last_assess_time && <Time value={last_assess_time} isShort />,
  },
];
