import { Button, Field, Input } from '@fluentui/react-components';
import { useSelector } from '@xstate/react';
import type { ReactElement, SyntheticEvent } from 'react';
import type { ActorRefFrom } from 'xstate';
import type { Challenge } from '../../api/session/sessions';
import type { Proof, secondFactorMachine } from '../../machines/session/second-factor.machine';
import { Card } from '../kit/card';
import { Copyable } from '../kit/copyable';
import { Muted, Paragraph, Row, Stack } from '../kit/layout';
import { FailureNotice, Notice } from '../kit/notice';
import { Titled } from './doorway';
import { sessionMessages } from './messages';
import { QrCode } from './qr-code';

const words = sessionMessages.secondFactor;

interface StepProps {
  actor: ActorRefFrom<typeof secondFactorMachine>;
  challenge: Challenge;
}

interface ProofProps {
  isBusy: boolean;
  prove: (proof: Proof) => void;
}

export function SecondFactorStep({ actor, challenge }: StepProps): ReactElement {
  const isBusy = useSelector(actor, (state) => !state.matches('waiting'));
  const failure = useSelector(actor, ({ context }) => context.failure);
  const proving = {
    isBusy,
    prove: (proof: Proof) => actor.send({ type: 'proof.submitted', proof }),
  };
  return (
    <Titled title={words.titles[challenge.kind]}>
      {challenge.kind === 'CODE' && <Paragraph>{words.codeDetail}</Paragraph>}
      {challenge.kind === 'ENROL' && (
        <>
          <Paragraph>{words.enrolDetail}</Paragraph>
          <QrCode text={challenge.uri} label={words.qrCode} />
          <Copyable label={words.key} value={challenge.secret} />
        </>
      )}
      {challenge.kind === 'PUSH' ? (
        <SimulatedPhone host={challenge.host} {...proving} />
      ) : (
        <CodeForm {...proving} />
      )}
      {failure && !isBusy && <FailureNotice failure={failure} />}
      {challenge.kind === 'CODE' && <Muted>{words.lost}</Muted>}
      <Button disabledFocusable={isBusy} onClick={() => actor.send({ type: 'signIn.abandoned' })}>
        {words.back}
      </Button>
    </Titled>
  );
}

function CodeForm({ isBusy, prove }: ProofProps): ReactElement {
  function onSubmit(event: SyntheticEvent<HTMLFormElement>): void {
    event.preventDefault();
    prove({ code: event.currentTarget.querySelector('input')?.value ?? '' });
  }
  return (
    <form onSubmit={onSubmit}>
      <Stack>
        <Field label={words.code}>
          <Input
            ref={focus}
            name="code"
            inputMode="numeric"
            autoComplete="one-time-code"
            maxLength={7}
            required
          />
        </Field>
        <Button type="submit" appearance="primary" disabledFocusable={isBusy}>
          {words.verify}
        </Button>
      </Stack>
    </form>
  );
}

/** The password field has just gone, and the focus with it. */
function focus(input: HTMLInputElement | null): void {
  input?.focus();
}

function SimulatedPhone({ host, isBusy, prove }: ProofProps & { host: string }): ReactElement {
  return (
    <>
      <Notice tone="info">{words.simulated}</Notice>
      <Card title={words.phone}>
        <Paragraph>{words.push(host)}</Paragraph>
        <Row>
          <Button
            appearance="primary"
            disabledFocusable={isBusy}
            onClick={() => prove({ approved: true })}
          >
            {words.approve}
          </Button>
          <Button disabledFocusable={isBusy} onClick={() => prove({ approved: false })}>
            {words.deny}
          </Button>
        </Row>
      </Card>
    </>
  );
}
