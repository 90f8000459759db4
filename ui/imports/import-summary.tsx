import { tokens } from '@fluentui/react-components';
import { Search20Regular } from '@fluentui/react-icons';
import type { ReactElement } from 'react';
import { styled } from 'styled-components';
import type { ImportSummary } from '../../api/jobs/payloads';
import {
  countLeftOut,
  IMPORTED_ALERTS_LINK,
  recordingLink,
  recordsLink,
} from '../../machines/imports/summary-links';
import { LinkButton } from '../kit/buttons';
import { formatNumber, formatSpan, revealControls } from '../kit/format';
import { Eyebrow, Heading, Muted, Paragraph, Row, Stack, Surface, TextLink } from '../kit/layout';
import { Notice } from '../kit/notice';
import { SimpleTable } from '../kit/simple-table';
import { importMessages } from './messages';

const { summary: words } = importMessages;

const FIGURES = ['records', 'processes', 'events', 'auth_events', 'alerts', 'duplicates'] as const;

const Card = styled(Surface)`
  box-sizing: border-box;
  max-width: 1100px;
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

interface ImportSummaryProps {
  id: number;
  title: string;
  summary: ImportSummary;
}

export function ImportSummaryCard({ id, title, summary }: ImportSummaryProps): ReactElement {
  const { devices, time_span, files, records, duplicates } = summary;
  const isAllKnown = duplicates > 0 && duplicates + countLeftOut(summary) === records;
  const coverage = [
    files > 1 && words.files(files),
    devices.length > 0 && revealControls(words.hosts(devices.map(({ name }) => name))),
    time_span && formatSpan(time_span.start, time_span.end),
  ];
  return (
    <Card as="section" aria-label={title}>
      <Stack $gap={20}>
        <Stack $gap={4}>
          <Heading>{title}</Heading>
          <Paragraph>{coverage.filter(Boolean).join(' · ')}</Paragraph>
        </Stack>
        {isAllKnown && <Notice tone="info">{words.nothingNew}</Notice>}
        <Figures>
          {FIGURES.map((figure) => (
            <div key={figure}>
              <Muted as="dt">{words[figure]}</Muted>
              <dd>{formatNumber(summary[figure])}</dd>
            </div>
          ))}
        </Figures>
        <Row>
          {time_span && (
            <LinkButton
              appearance="primary"
              icon={<Search20Regular />}
              to={recordingLink(time_span)}
            >
              {words.investigate}
            </LinkButton>
          )}
          {summary.alerts > 0 && (
            <LinkButton to={IMPORTED_ALERTS_LINK}>{words.viewAlerts}</LinkButton>
          )}
          {!isAllKnown && (
            <LinkButton to={recordsLink({ import_id: id })}>{words.viewRecords}</LinkButton>
          )}
        </Row>
        {summary.skipped_files.length > 0 && <SkippedFiles {...summary} />}
        {summary.skipped.length > 0 && <SkippedRecords {...summary} />}
      </Stack>
    </Card>
  );
}

function SkippedFiles({ skipped_files }: ImportSummary): ReactElement {
  return (
    <Stack $gap={4}>
      <Eyebrow>{words.skippedFiles}</Eyebrow>
      <SimpleTable>
        <thead>
          <tr>
            <th>{words.file}</th>
            <th>{words.reason}</th>
          </tr>
        </thead>
        <tbody>
          {skipped_files.map(({ name, reason }, index) => (
            <tr key={index}>
              <td>{revealControls(name)}</td>
              <td>{revealControls(reason)}</td>
            </tr>
          ))}
        </tbody>
      </SimpleTable>
    </Stack>
  );
}

function SkippedRecords({ skipped, files }: ImportSummary): ReactElement {
  return (
    <Stack $gap={4}>
      <Eyebrow>{words.skipped}</Eyebrow>
      <SimpleTable>
        <thead>
          <tr>
            <th>{words.reason}</th>
            <th data-number>{words.count}</th>
            <th data-number>{words.first}</th>
          </tr>
        </thead>
        <tbody>
          {skipped
            .toSorted((a, b) => b.count - a.count)
            .map(({ reason, count, first_file, first_line }) => (
              <tr key={reason}>
                <td>
                  <TextLink href={recordsLink({ left_out: reason })}>
                    {revealControls(reason)}
                  </TextLink>
                </td>
                <td data-number>{formatNumber(count)}</td>
                <td data-number>
                  {revealControls(words.place(first_line, files > 1 ? first_file : undefined))}
                </td>
              </tr>
            ))}
        </tbody>
      </SimpleTable>
    </Stack>
  );
}
