import { Beaker24Regular } from '@fluentui/react-icons';
import type { ReactElement } from 'react';
import type { ResponseOf } from '../../api/kit/route';
import { usesLab } from '../../api/lab/access';
import {
  DEFAULT_STEP_SECONDS,
  type listScenarios,
  type ScenarioSummary,
} from '../../api/lab/scenarios';
import {
  playFormMachine,
  scenarioListMachine,
  scenarioRunsMachine,
} from '../../machines/lab/scenarios.machine';
import { Card, CardColumns } from '../kit/card';
import { ChoiceField } from '../kit/choice-field';
import { DialogButton } from '../kit/dialog-button';
import { Muted, Paragraph, Row, Spacer, Stack } from '../kit/layout';
import { Modal } from '../kit/modal';
import { Notice } from '../kit/notice';
import { EmptyState, Loaded } from '../kit/states';
import { TextField, textOf } from '../kit/text-field';
import { useOwnForm } from '../kit/use-form';
import { useResource } from '../kit/use-resource';
import { LabFrame } from './lab-frame';
import { labMessages, scenarioMessages as words } from './messages';
import { RunCard } from './run-card';

interface ScenarioProps {
  scenario: ScenarioSummary;
  organisations: ResponseOf<typeof listScenarios>['organisations'];
}

export default function ScenariosPage(): ReactElement {
  const scenarios = useResource(scenarioListMachine, undefined);
  const runs = useResource(scenarioRunsMachine, undefined);
  return (
    <LabFrame>
      <CardColumns $widths="340px minmax(0, 1fr)">
        <Card title={labMessages.tabs.scenarios} hint={words.hint}>
          <Loaded resource={scenarios}>
            {({ results, organisations }) => (
              <Stack $gap={18}>
                {organisations.length === 0 && <Notice tone="info">{words.noDevices}</Notice>}
                {results.map((scenario) => (
                  <Offer key={scenario.id} scenario={scenario} organisations={organisations} />
                ))}
              </Stack>
            )}
          </Loaded>
        </Card>
        <Loaded resource={runs}>
          {({ results }) => (
            <Stack>
              {results.length === 0 && (
                <EmptyState
                  icon={<Beaker24Regular />}
                  title={words.noRuns}
                  detail={words.noRunsDetail}
                />
              )}
              {results.map((run) => (
                <RunCard key={run.id} run={run} />
              ))}
            </Stack>
          )}
        </Loaded>
      </CardColumns>
    </LabFrame>
  );
}

function Offer(props: ScenarioProps): ReactElement {
  const { title, summary, num_steps, num_devices } = props.scenario;
  return (
    <Stack $gap={2} role="group" aria-label={title}>
      <strong>{title}</strong>
      <span>{summary}</span>
      <Row>
        <Muted>{words.extent(num_steps, num_devices)}</Muted>
        <Spacer />
        <DialogButton
          requires={usesLab}
          size="small"
          disabled={props.organisations.length === 0}
          dialog={(close) => <PlayDialog {...props} close={close} />}
        >
          {words.play}
        </DialogButton>
      </Row>
    </Stack>
  );
}

function PlayDialog({
  scenario,
  organisations,
  close,
}: ScenarioProps & { close: () => void }): ReactElement {
  const initial = {
    scenario_id: scenario.id,
    org_key: organisations[0]?.org_key,
    step_seconds: String(DEFAULT_STEP_SECONDS),
  };
  const form = useOwnForm(playFormMachine, initial, { close });
  return (
    <Modal {...form.modal} title={scenario.title} confirmLabel={words.confirm}>
      <Paragraph>{scenario.summary}</Paragraph>
      <ChoiceField
        label={words.organisation}
        choices={organisations.map(({ org_key, name }) => ({ value: org_key, label: name }))}
        value={form.values.org_key}
        choose={(org_key) => form.change({ org_key })}
      />
      <TextField label={words.pace} hint={words.paceHint} {...textOf(form, 'step_seconds')} />
    </Modal>
  );
}
