import { Button } from '@fluentui/react-components';
import { useSelector } from '@xstate/react';
import type { ReactElement, ReactNode } from 'react';
import type { ActorRefFrom } from 'xstate';
import { deprovision, type DeprovisionStatus } from '../../api/support/deprovision';
import type { OrganisationView } from '../../api/support/organisations';
import type { deprovisionMachine, Removal } from '../../machines/support/deprovision.machine';
import { ChangeButton } from '../kit/buttons';
import { Card } from '../kit/card';
import { ChoiceField } from '../kit/choice-field';
import { formatDateTime } from '../kit/format';
import { Paragraph, Row } from '../kit/layout';
import { kitMessages } from '../kit/messages';
import { Modal } from '../kit/modal';
import { FailureNotice, Notice } from '../kit/notice';
import { TextField, textOf } from '../kit/text-field';
import { useForm, type FormActor } from '../kit/use-form';
import { supportMessages } from './messages';

const words = supportMessages.deprovision;

type Actor = ActorRefFrom<typeof deprovisionMachine>;

export function DeprovisionCard({
  actor,
  organisation,
}: {
  actor: Actor;
  organisation: OrganisationView;
}): ReactElement {
  const state = useSelector(actor, (snapshot) => snapshot);
  const { form } = state.children;
  const { failure } = state.context;
  const request = { type: 'removal.requested', name: organisation.name } as const;

  const start = (state.can(request) || form) && (
    <ChangeButton requires={deprovision.access} size="small" onClick={() => actor.send(request)}>
      {words.button}
    </ChangeButton>
  );
  return (
    <Card title={words.title} hint={words.hint} actions={start}>
      <Standing actor={actor} />
      {failure && <FailureNotice failure={failure} />}
      <Row>
        {state.can({ type: 'removal.cancelled' }) && (
          <ChangeButton
            requires={deprovision.access}
            appearance="primary"
            onClick={() => actor.send({ type: 'removal.cancelled' })}
          >
            {words.cancel}
          </ChangeButton>
        )}
        {state.can({ type: 'check.requested' }) && (
          <Button onClick={() => actor.send({ type: 'check.requested' })}>
            {words.checkAgain}
          </Button>
        )}
      </Row>
      {form && <RemovalDialog actor={form} devices={organisation.devices} />}
    </Card>
  );
}

function Standing({ actor }: { actor: Actor }): ReactNode {
  const state = useSelector(actor, (snapshot) => snapshot);
  const { status } = state.context;
  if (state.matches({ notInitiated: 'unknown' })) return <Paragraph>{words.unknown}</Paragraph>;
  if (state.matches('cancelling')) return <Notice tone="info">{words.cancelling}</Notice>;
  if (state.matches('failed')) return <Notice tone="error">{words.failed}</Notice>;
  if (status?.status === 'CANCELLED') return <Notice tone="success">{words.cancelled}</Notice>;
  if (!status || !state.matches('inProgress')) return null;
  return (
    <Notice tone="warning">
      {status.status === 'WAITING'
        ? words.waiting(formatDateTime(status.wait_end_time), status.requested_by)
        : words.removing}{' '}
      {state.matches({ inProgress: 'timedOut' }) && words.timedOut}
    </Notice>
  );
}

function RemovalDialog({
  actor,
  devices,
}: {
  actor: FormActor<Removal, DeprovisionStatus>;
  devices: number;
}): ReactElement {
  const form = useForm(actor);
  const { values, change, modal } = form;
  return (
    <Modal {...modal} title={words.dialogTitle(values.name)} confirmLabel={words.confirm}>
      <Paragraph>{words.detail(devices)}</Paragraph>
      <ChoiceField
        label={words.wait}
        choices={words.waits}
        value={values.waitSeconds}
        choose={(waitSeconds) => change({ waitSeconds })}
      />
      <TextField label={kitMessages.form.typeToConfirm(values.name)} {...textOf(form, 'typed')} />
    </Modal>
  );
}
