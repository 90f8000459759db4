import { Button, tokens } from '@fluentui/react-components';
import { ArrowLeft16Regular } from '@fluentui/react-icons';
import { useSelector } from '@xstate/react';
import { useEffect, useEffectEvent, type ReactElement } from 'react';
import { styled } from 'styled-components';
import type { SnapshotFrom } from 'xstate';
import { onboardingMachine } from '../../machines/public-cloud/onboarding.machine';
import { PlainList, Row } from '../kit/layout';
import { describeProblem, Modal } from '../kit/modal';
import { useFlow } from '../kit/use-flow';
import type { AccountForm } from './account-fields';
import MembersDialog from './members-dialog';
import { cloudMessages, describeSuccess, worded } from './messages';
import { CredentialStep, DetailsStep, ProviderStep } from './onboarding-steps';

const { onboarding: words } = cloudMessages;

type StepName = keyof typeof words.steps;

const Steps = styled(PlainList)`
  display: flex;
  gap: 6px;

  li {
    flex: 1;
    padding-top: 4px;
    border-top: 3px solid ${tokens.colorNeutralStroke2};
    color: ${tokens.colorNeutralForeground3};
    font-size: ${tokens.fontSizeBase200};
  }

  li[aria-current] {
    border-color: ${tokens.colorBrandStroke1};
    color: ${tokens.colorNeutralForeground1};
    font-weight: ${tokens.fontWeightSemibold};
  }
`;

export default function OnboardingDialog({ close }: { close: () => void }): ReactElement | null {
  const actor = useFlow(onboardingMachine, { describeSuccess });
  const state = useSelector(actor, (snapshot) => snapshot);
  const hasEnded = state.matches('onboarded') || state.matches('cancelled');
  const end = useEffectEvent(close);
  useEffect(() => {
    if (hasEnded) end();
  }, [hasEnded]);
  if (hasEnded) return null;

  const { values, problems, failure, instructions } = state.context;
  const step = stepOf(state);
  const names = (Object.keys(words.steps) as StepName[]).filter(
    (name) => name !== 'members' || values.isParent,
  );
  const steps = (
    <Steps as="ol" aria-label={words.stepsLabel}>
      {names.map((name) => (
        <li key={name} aria-current={name === step ? 'step' : undefined}>
          {words.steps[name]}
        </li>
      ))}
    </Steps>
  );
  if (step === 'members')
    return (
      <MembersDialog parent={values} close={close}>
        {steps}
      </MembersDialog>
    );

  const form: AccountForm = {
    values,
    failure,
    change: (changed) => actor.send({ type: 'values.changed', values: changed }),
    problemWith: (field) => describeProblem(problems[field]),
    modal: {
      confirm: () => actor.send({ type: 'step.completed' }),
      cancel: () => actor.send({ type: 'onboarding.cancelled' }),
      isBusy: state.hasTag('busy'),
      failure: worded(failure),
    },
  };
  const lastLabel = values.isParent ? words.validateParent : words.validate;
  return (
    <Modal
      {...form.modal}
      title={words.button}
      confirmLabel={step === 'credential' ? lastLabel : words.next}
    >
      {steps}
      {step !== 'provider' && (
        <Row>
          <Button
            size="small"
            appearance="subtle"
            icon={<ArrowLeft16Regular />}
            disabledFocusable={form.modal.isBusy}
            onClick={() => actor.send({ type: 'step.reversed' })}
          >
            {words.back}
          </Button>
        </Row>
      )}
      {step === 'provider' && <ProviderStep form={form} />}
      {step === 'details' && instructions && (
        <DetailsStep form={form} instructions={instructions} />
      )}
      {step === 'credential' && instructions && (
        <CredentialStep form={form} instructions={instructions} />
      )}
    </Modal>
  );
}

function stepOf(state: SnapshotFrom<typeof onboardingMachine>): StepName {
  if (state.matches('provider') || state.matches('preparing')) return 'provider';
  if (state.matches('details')) return 'details';
  return state.matches('parentAdded') ? 'members' : 'credential';
}
