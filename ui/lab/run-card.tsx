import type { ReactElement } from 'react';
import { styled } from 'styled-components';
import type { PlayedStep, ScenarioRun } from '../../api/lab/scenarios';
import { alertsWith } from '../../machines/alerts/alerts-page';
import { deviceLink } from '../../machines/inventory/links';
import { treeLink } from '../../machines/investigate/links';
import { cancellingRun } from '../../machines/lab/scenarios.machine';
import { linkInto } from '../../machines/session/organisation-links';
import { Card } from '../kit/card';
import { formatDateTime } from '../kit/format';
import { Eyebrow, Muted, Stack, TextLink } from '../kit/layout';
import { RowsTable } from '../kit/simple-table';
import { StatusBadge, type StatusTone } from '../kit/values';
import { LabButton } from './lab-button';
import { scenarioMessages as words } from './messages';

const { labels } = words;

const TONES: Record<ScenarioRun['status'], StatusTone> = {
  RUNNING: 'busy',
  COMPLETED: 'bad',
  CONTAINED: 'good',
  CANCELLED: 'quiet',
};

const Points = styled.ul`
  margin: 0;
  padding-left: 18px;
`;

/** What is still to come is not told, or there would be nothing to find out. */
const isTold = ({ outcome }: PlayedStep): boolean => outcome !== 'WAITING';

export function RunCard({ run }: { run: ScenarioRun }): ReactElement {
  const { id, status, steps, debrief } = run;
  const link = (address: string, text: string): ReactElement => (
    <TextLink href={linkInto(run.org_key, address)}>{text}</TextLink>
  );
  const actions = (
    <>
      <StatusBadge tone={TONES[status]}>{words.statuses[status]}</StatusBadge>
      {status === 'RUNNING' && (
        <LabButton size="small" change={cancellingRun(id)}>
          {words.cancel}
        </LabButton>
      )}
    </>
  );
  return (
    <Card
      title={`${id}. ${run.title}`}
      hint={words.started(formatDateTime(run.start_time))}
      actions={actions}
    >
      <RowsTable
        rows={steps}
        keyOf={({ title }) => title}
        columns={{
          [labels.step](step) {
            if (!isTold(step)) return <Muted>{words.hidden(steps.indexOf(step) + 1)}</Muted>;
            const { process_guid, title, technique } = step;
            return (
              <>
                {process_guid ? link(treeLink(process_guid), title) : title}{' '}
                <Muted>{technique}</Muted>
              </>
            );
          },
          [labels.device]: (step) =>
            isTold(step) && link(deviceLink(step.device_id), step.device_name),
          [labels.outcome]: ({ outcome }) => words.outcomes[outcome],
          [labels.alerts]: ({ alert_ids: ids }) =>
            ids.length > 0 && link(alertsWith({ id: ids }), words.alerts(ids.length)),
        }}
      />
      {debrief && (
        <Stack $gap={4}>
          <Eyebrow>{words.debrief}</Eyebrow>
          <Points>
            {debrief.map((point) => (
              <li key={point}>{point}</li>
            ))}
          </Points>
        </Stack>
      )}
    </Card>
  );
}
