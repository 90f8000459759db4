import type { ReactElement } from 'react';
import { usesLab } from '../../api/lab/access';
import type { LabState } from '../../api/lab/controls';
import {
  advanceFormMachine,
  expiringSessions,
  labStateMachine,
  makingReadOnly,
  pausing,
  settling,
} from '../../machines/lab/controls.machine';
import { Card, CardColumns } from '../kit/card';
import { ChangeSwitch } from '../kit/change-switch';
import { ChoiceField, choicesOf } from '../kit/choice-field';
import { ConfirmButton, DialogButton } from '../kit/dialog-button';
import { FieldPair, Muted, Paragraph, Row, Stack } from '../kit/layout';
import { Modal } from '../kit/modal';
import { Loaded } from '../kit/states';
import { TextField, textOf } from '../kit/text-field';
import { useOwnForm } from '../kit/use-form';
import { useResource } from '../kit/use-resource';
import { Time } from '../kit/values';
import { FixtureDialog } from './fixture-dialog';
import { LabButton } from './lab-button';
import { LabFrame } from './lab-frame';
import { controlMessages as words } from './messages';

export default function ControlsPage(): ReactElement {
  return (
    <LabFrame>
      <Loaded resource={useResource(labStateMachine, undefined)}>
        {(state) => (
          <CardColumns>
            <ClockCard state={state} />
            <ConditionsCard state={state} />
          </CardColumns>
        )}
      </Loaded>
      <Card title={words.fixtures} hint={words.fixturesHint}>
        <Row>
          {choicesOf(words.create).map(({ value: kind, label }) => (
            <DialogButton
              key={kind}
              requires={usesLab}
              dialog={(close) => <FixtureDialog kind={kind} close={close} />}
            >
              {label}…
            </DialogButton>
          ))}
        </Row>
      </Card>
    </LabFrame>
  );
}

function ClockCard({ state }: { state: LabState }): ReactElement {
  return (
    <Card title={words.clock} hint={words.clockHint}>
      <Stack $gap={2}>
        <strong>
          <Time value={state.time} />
        </strong>
        <Muted>{words.offset(state.offset_seconds)}</Muted>
      </Stack>
      <Row $wrap>
        <ChangeSwitch
          label={words.paused}
          isOn={state.is_paused}
          requires={usesLab}
          change={pausing}
        />
        <DialogButton requires={usesLab} dialog={(close) => <AdvanceDialog close={close} />}>
          {words.advance}
        </DialogButton>
        <LabButton change={settling} success={words.settled}>
          {words.settle}
        </LabButton>
      </Row>
    </Card>
  );
}

function AdvanceDialog({ close }: { close: () => void }): ReactElement {
  const form = useOwnForm(
    advanceFormMachine,
    { amount: '1', unit: 'days' },
    { close, success: () => words.advanced },
  );
  return (
    <Modal {...form.modal} title={words.advanceTitle} confirmLabel={words.advanceConfirm}>
      <Paragraph>{words.advanceDetail}</Paragraph>
      <FieldPair>
        <TextField label={words.amount} {...textOf(form, 'amount')} />
        <ChoiceField
          label={words.unit}
          choices={choicesOf(words.units)}
          value={form.values.unit}
          choose={(unit) => form.change({ unit })}
        />
      </FieldPair>
    </Modal>
  );
}

function ConditionsCard({ state }: { state: LabState }): ReactElement {
  const { expiry } = words;
  return (
    <Card title={words.conditions} hint={words.conditionsHint}>
      {state.is_always_read_only ? (
        <Paragraph>{words.alwaysReadOnly}</Paragraph>
      ) : (
        <ChangeSwitch
          label={words.readOnly}
          isOn={state.is_read_only}
          requires={usesLab}
          change={makingReadOnly}
        />
      )}
      <Row $wrap>
        {(['others', 'all'] as const).map((whose) => (
          <ConfirmButton
            key={whose}
            requires={usesLab}
            question={() => ({
              title: expiry[whose].title,
              confirmLabel: expiry.confirm,
              change: expiringSessions(whose === 'all'),
              success: expiry.done,
              children: <Paragraph>{expiry.detail}</Paragraph>,
            })}
          >
            {expiry[whose].button}
          </ConfirmButton>
        ))}
      </Row>
    </Card>
  );
}
