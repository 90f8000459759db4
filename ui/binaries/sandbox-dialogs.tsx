import type { ReactElement } from 'react';
import {
  sandboxHistoryMachine,
  sandboxReportMachine,
} from '../../machines/binaries/summaries.machine';
import { describeActor } from '../kit/describe-actor';
import { enumToWords, revealControls } from '../kit/format';
import { CodeBlock, Muted, Paragraph, Row, Spacer, Stack } from '../kit/layout';
import { InfoDialog } from '../kit/info-dialog';
import { SimpleTable } from '../kit/simple-table';
import { Loaded } from '../kit/states';
import { useResource } from '../kit/use-resource';
import { Time } from '../kit/values';
import { binaryMessages } from './messages';
import { Verdict, VerdictBadge } from './verdict';

const { sandbox: words } = binaryMessages;

interface DialogProps {
  hash: string;
  close: () => void;
}

export function ReportDialog({ hash, close }: DialogProps): ReactElement {
  return (
    <InfoDialog title={words.reportTitle} close={close}>
      <Loaded resource={useResource(sandboxReportMachine, hash)}>
        {(report) => (
          <>
            <Verdict {...report} />
            {report.behaviours.length === 0 && <Paragraph>{words.quiet}</Paragraph>}
            {report.behaviours.map(({ description, attack_technique, score, evidence }) => (
              <Stack key={description} $gap={4}>
                <Row>
                  <strong>{description}</strong>
                  <Muted>{attack_technique}</Muted>
                  <Spacer />
                  <Muted>{words.points(score)}</Muted>
                </Row>
                <CodeBlock>{revealControls(evidence.join('\n'))}</CodeBlock>
              </Stack>
            ))}
          </>
        )}
      </Loaded>
    </InfoDialog>
  );
}

export function HistoryDialog({ hash, close }: DialogProps): ReactElement {
  return (
    <InfoDialog title={words.historyTitle} close={close}>
      <Loaded resource={useResource(sandboxHistoryMachine, hash)}>
        {({ results }) =>
          results.length === 0 ? (
            <Paragraph>{words.none}</Paragraph>
          ) : (
            <SimpleTable aria-label={words.historyTitle}>
              <thead>
                <tr>
                  <th scope="col">{words.requested}</th>
                  <th scope="col">{words.by}</th>
                  <th scope="col">{words.outcome}</th>
                </tr>
              </thead>
              <tbody>
                {results.map(({ id, create_time, requested_by, status, verdict }) => (
                  <tr key={id}>
                    <td>
                      <Time value={create_time} />
                    </td>
                    <td>{describeActor(requested_by)}</td>
                    <td>{verdict ? <VerdictBadge value={verdict} /> : enumToWords(status)}</td>
                  </tr>
                ))}
              </tbody>
            </SimpleTable>
          )
        }
      </Loaded>
    </InfoDialog>
  );
}
