import { Button, tokens } from '@fluentui/react-components';
import { ArrowLeft16Regular } from '@fluentui/react-icons';
import { useSelector } from '@xstate/react';
import { useEffect, useEffectEvent, type ReactElement } from 'react';
import { styled } from 'styled-components';
import type { SnapshotFrom } from 'xstate';
import type { Notification } from '../../machines/kit/services';
import type { AccountValues } from '../../machines/public-cloud/account-values';
import { onboardingMachine } from '../../machines/public-cloud/onboarding.machine';
import { PlainList, Row } from '../kit/layout';
import { describeProblem, Modal } from '../kit/modal';
import { useFlow } from '../kit/use-flow';
import type { AccountForm } from './account-fields';
import { cloudMessages, worded } from './messages';
import { CredentialStep, DetailsStep, MembersStep, ProviderStep } from './onboarding-steps';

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

export default function OnboardingDialog({
  parent,
  close,
}: {
  parent?: AccountValues;
  close: () => void;
}): ReactElement {
  const actor = useFlow(onboardingMachine, { parent, describeSuccess });
  const state = useSelector(actor, (snapshot) => snapshot);
  const end = useEffectEvent(close);
  useEffect(() => {
    if (state.status === 'done') end();
  }, [state.status]);

  const { values, problems, failure, instructions, offered, chosen } = state.context;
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
  const step = stepOf(state);
  const steps = (Object.keys(words.steps) as StepName[]).filter(
    (name) => name !== 'members' || values.isParent,
  );
  const confirmLabels = {
    provider: words.next,
    details: words.next,
    credential: values.isParent ? words.validateParent : words.validate,
    members: words.onboard(chosen.length),
  };

  return (
    <Modal {...form.modal} title={words.button} confirmLabel={confirmLabels[step]}>
      {!parent && (
        <Steps as="ol" aria-label={words.stepsLabel}>
          {steps.map((name) => (
            <li key={name} aria-current={name === step ? 'step' : undefined}>
              {words.steps[name]}
            </li>
          ))}
        </Steps>
      )}
      {step === 'provider' && <ProviderStep form={form} />}
      {step === 'details' && instructions && (
        <DetailsStep form={form} instructions={instructions} />
      )}
      {step === 'credential' && instructions && (
        <CredentialStep form={form} instructions={instructions} />
      )}
      {step === 'members' && (
        <MembersStep
          offered={offered}
          chosen={chosen}
          choose={(ids) => actor.send({ type: 'accounts.chosen', chosen: ids })}
          isDiscovering={
            state.matches({ selectAccounts: 'requesting' }) ||
            state.matches({ selectAccounts: 'discovering' })
          }
          retry={
            state.can({ type: 'discovery.retried' })
              ? () => actor.send({ type: 'discovery.retried' })
              : undefined
          }
        />
      )}
      {step !== 'provider' && !parent && (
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
    </Modal>
  );
}

function stepOf(state: SnapshotFrom<typeof onboardingMachine>): StepName {
  if (state.matches('provider') || state.matches('preparing')) return 'provider';
  if (state.matches('details')) return 'details';
  return state.matches('selectAccounts') || state.matches('onboarding') ? 'members' : 'credential';
}

function describeSuccess(count: number): Notification {
  return { message: words.success(count), isError: false };
}
