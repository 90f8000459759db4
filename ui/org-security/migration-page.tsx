import { Field, Textarea } from '@fluentui/react-components';
import { useSelector } from '@xstate/react';
import { useState, type ReactElement } from 'react';
import { changesSecurity } from '../../api/org-security/saml';
import {
  areDomainsVerified,
  migrationMachine,
} from '../../machines/org-security/migration.machine';
import { useMayChange } from '../kit/access';
import { CardColumns } from '../kit/card';
import { Copyable } from '../kit/copyable';
import { Paragraph, Row, Stack } from '../kit/layout';
import { Modal } from '../kit/modal';
import { Notice } from '../kit/notice';
import { FailureState, LoadingState } from '../kit/states';
import { useFlow } from '../kit/use-flow';
import { DomainsTable } from './domains';
import { migrationMessages } from './messages';
import { Step, StepButton, type Flow } from './migration-step';
import { IdentityProviderDetails, ServiceProviderDetails } from './provider-details';
import { SecurityFrame } from './security-frame';

const { domains, metadata, recovery, start, finish } = migrationMessages;

export default function MigrationPage(): ReactElement {
  const actor = useFlow(migrationMachine, {});
  const state = useSelector(actor, (snapshot) => snapshot);
  const { migration, failure } = state.context;
  const flow = migration && { state, send: actor.send, migration };
  return (
    <SecurityFrame>
      {state.matches('loading') && <LoadingState />}
      {state.matches('unavailable') && failure && (
        <FailureState failure={failure} retry={() => actor.send({ type: 'load.retried' })} />
      )}
      {flow && (
        <>
          <Paragraph>{migrationMessages.intro}</Paragraph>
          <DomainsStep flow={flow} />
          <MetadataStep flow={flow} />
          <RecoveryStep flow={flow} />
          <StartStep flow={flow} />
          <FinishStep flow={flow} />
        </>
      )}
    </SecurityFrame>
  );
}

function DomainsStep({ flow }: { flow: Flow }): ReactElement {
  const { migration } = flow;
  const isDone = areDomainsVerified(migration);
  const verify = (
    <StepButton flow={flow} event={{ type: 'verification.requested' }}>
      {domains.verify}
    </StepButton>
  );
  return (
    <Step
      flow={flow}
      words={domains}
      shows={['domains']}
      isDone={isDone}
      actions={flow.state.matches('preparing') && verify}
    >
      <DomainsTable domains={migration.domains} dns={migration.dns} />
    </Step>
  );
}

function MetadataStep({ flow }: { flow: Flow }): ReactElement {
  const [xml, setXml] = useState('');
  const { idpMetadata, serviceProvider } = flow.migration;
  const isEditable = useMayChange(changesSecurity) && flow.state.matches('preparing');
  return (
    <Step flow={flow} words={metadata} shows={['metadata']} isDone={idpMetadata !== null}>
      <CardColumns>
        <ServiceProviderDetails {...serviceProvider} />
        <Stack $gap={8}>
          {idpMetadata && <IdentityProviderDetails {...idpMetadata} />}
          {isEditable && (
            <>
              <Field label={metadata.field} hint={metadata.fieldHint}>
                <Textarea
                  rows={3}
                  spellCheck={false}
                  value={xml}
                  onChange={(_, { value }) => setXml(value)}
                />
              </Field>
              <Row>
                <StepButton flow={flow} event={{ type: 'metadata.submitted', metadata: xml }}>
                  {metadata.save}
                </StepButton>
              </Row>
            </>
          )}
        </Stack>
      </CardColumns>
    </Step>
  );
}

function RecoveryStep({ flow }: { flow: Flow }): ReactElement {
  const { recoveryUser } = flow.migration;
  const { password } = flow.state.context;
  const create = (
    <StepButton flow={flow} event={{ type: 'recovery.requested' }}>
      {recoveryUser ? recovery.renew : recovery.create}
    </StepButton>
  );
  return (
    <Step
      flow={flow}
      words={recovery}
      shows={['recovery']}
      isDone={recoveryUser !== null}
      actions={flow.state.matches('preparing') && create}
    >
      {recoveryUser && <Paragraph>{recovery.exists(recoveryUser.login_name)}</Paragraph>}
      {recoveryUser && password && (
        <Modal
          title={recovery.dialog}
          confirmLabel={recovery.stored}
          confirm={() => flow.send({ type: 'password.stored' })}
        >
          <Notice tone="warning">{recovery.once}</Notice>
          <Copyable label={recovery.name} value={recoveryUser.login_name} />
          <Copyable label={recovery.password} value={password} />
        </Modal>
      )}
    </Step>
  );
}

function StartStep({ flow }: { flow: Flow }): ReactElement {
  const { state, migration } = flow;
  const isDone = migration.status === 'COMPLETED' || migration.status === 'CONFIRMED';
  const event = { type: 'start.requested' } as const;
  const button = (
    <StepButton flow={flow} event={event} isPrimary>
      {start.button}
    </StepButton>
  );
  return (
    <Step flow={flow} words={start} shows={['start']} isDone={isDone} actions={!isDone && button}>
      {migration.status === 'REVERTED' && <Paragraph>{start.reverted}</Paragraph>}
      {state.matches({ preparing: 'idle' }) && !state.can(event) && (
        <Paragraph>{start.unprepared}</Paragraph>
      )}
    </Step>
  );
}

function FinishStep({ flow }: { flow: Flow }): ReactElement {
  const { state, send, migration } = flow;
  const buttons = (
    <>
      <StepButton flow={flow} event={{ type: 'revert.requested' }}>
        {finish.revert}
      </StepButton>
      <StepButton flow={flow} event={{ type: 'finalize.requested' }} isPrimary>
        {finish.finalize}
      </StepButton>
    </>
  );
  return (
    <Step
      flow={flow}
      words={finish}
      shows={['finalize', 'revert']}
      isDone={state.matches('finalized')}
      actions={migration.status === 'COMPLETED' && buttons}
    >
      {state.matches('finalized') && <Notice tone="success">{finish.finalized}</Notice>}
      {state.matches('confirming') && (
        <Modal
          title={finish.confirmTitle}
          confirmLabel={finish.finalize}
          confirm={() => send({ type: 'finalize.confirmed' })}
          cancel={() => send({ type: 'finalize.cancelled' })}
        >
          <Paragraph>{finish.confirmDetail}</Paragraph>
        </Modal>
      )}
    </Step>
  );
}
