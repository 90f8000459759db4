import { tokens } from '@fluentui/react-components';
import { Search20Regular } from '@fluentui/react-icons';
import type { ReactElement } from 'react';
import { styled } from 'styled-components';
import type { ImportSummary } from '../../api/jobs/payloads';
import { IMPORTED_ALERTS_LINK, recordingLink } from '../../machines/imports/summary-links';
import { LinkButton } from '../kit/buttons';
import { formatNumber, formatSpan, revealControls } from '../kit/format';
import { Eyebrow, Heading, Muted, Paragraph, Row, Stack, Surface } from '../kit/layout';
import { Notice } from '../kit/notice';
import { SimpleTable } from '../kit/simple-table';
import { importMessages } from './messages';

const { summary: words } = importMessages;

const FIGURES = ['records', 'processes', 'events', 'alerts', 'duplicates'] as const;

const Card = styled(Surface)`
  padding: 20px;
`;

const Figures = styled.dl`
  display: grid;
  grid-auto-columns: 1fr;
  grid-auto-flow: column;
  margin: 0;

  dd {
    margin: 4px 0 0;
    font-size: ${tokens.fontSizeBase600};
    font-weight: ${tokens.fontWeightSemibold};
  }
`;

export function ImportSummaryCard({
  name,
  summary,
}: {
  name: string;
  summary: ImportSummary;
}): ReactElement {
  const { devices, time_span, skipped, processes, events, duplicates } = summary;
  return (
    <Card as="section" aria-label={words.title(name)}>
      <Stack $gap={20}>
        <Stack $gap={4}>
          <Heading>{words.title(name)}</Heading>
          <Paragraph>
            {revealControls(words.hosts(devices.map((device) => device.name)))} ·{' '}
            {formatSpan(time_span.start, time_span.end)}
          </Paragraph>
        </Stack>
        {processes + events === 0 && duplicates > 0 && (
          <Notice tone="info">{words.nothingNew}</Notice>
        )}
        <Figures>
          {FIGURES.map((figure) => (
            <div key={figure}>
              <Muted as="dt">{words[figure]}</Muted>
              <dd>{formatNumber(summary[figure])}</dd>
            </div>
          ))}
        </Figures>
        <Row>
          <LinkButton appearance="primary" icon={<Search20Regular />} to={recordingLink(summary)}>
            {words.investigate}
          </LinkButton>
          {summary.alerts > 0 && (
            <LinkButton to={IMPORTED_ALERTS_LINK}>{words.viewAlerts}</LinkButton>
          )}
        </Row>
        {skipped.length > 0 && <Skipped skipped={skipped} />}
      </Stack>
    </Card>
  );
}

function Skipped({ skipped }: Pick<ImportSummary, 'skipped'>): ReactElement {
  return (
    <Stack $gap={4}>
      <Eyebrow>{words.skipped}</Eyebrow>
      <SimpleTable>
        <thead>
          <tr>
            <th>{words.reason}</th>
            <th data-number>{words.count}</th>
            <th data-number>{words.firstLine}</th>
          </tr>
        </thead>
        <tbody>
          {skipped.map(({ reason, count, first_line }) => (
            <tr key={reason}>
              <td>{revealControls(reason)}</td>
              <td data-number>{formatNumber(count)}</td>
              <td data-number>{formatNumber(first_line)}</td>
            </tr>
          ))}
        </tbody>
      </SimpleTable>
    </Stack>
  );
}
