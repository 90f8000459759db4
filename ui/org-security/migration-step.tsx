import type { ReactElement, ReactNode } from 'react';
import type { ActorRefFrom, EventFrom, SnapshotFrom } from 'xstate';
import type { Migration } from '../../api/org-security/migration';
import { changesSecurity } from '../../api/org-security/saml';
import type {
  migrationMachine,
  MigrationStep,
} from '../../machines/org-security/migration.machine';
import { ChangeButton } from '../kit/buttons';
import { Card } from '../kit/card';
import { FailureNotice } from '../kit/notice';
import { StatusBadge } from '../kit/values';
import { migrationMessages } from './messages';

export interface Flow {
  state: SnapshotFrom<typeof migrationMachine>;
  send: ActorRefFrom<typeof migrationMachine>['send'];
  migration: Migration;
}

interface StepProps {
  flow: Flow;
  words: { title: string; hint?: string };
  /** The steps whose failures it shows. */
  shows: MigrationStep[];
  isDone: boolean;
  actions?: ReactNode;
  children?: ReactNode;
}

export function Step({
  flow,
  words: { title, hint },
  shows,
  isDone,
  actions,
  children,
}: StepProps): ReactElement {
  const { failure } = flow.state.context;
  const badge = (
    <StatusBadge tone={isDone ? 'good' : 'quiet'}>
      {migrationMessages.states[isDone ? 'done' : 'open']}
    </StatusBadge>
  );
  return (
    <Card
      title={title}
      hint={hint}
      actions={
        <>
          {actions}
          {badge}
        </>
      }
    >
      {children}
      {failure && shows.includes(failure.step) && <FailureNotice failure={failure} />}
    </Card>
  );
}

interface StepButtonProps {
  flow: Flow;
  event: EventFrom<typeof migrationMachine>;
  isPrimary?: boolean;
  children: string;
}

/** Enabled exactly when the machine would take its event. */
export function StepButton({
  flow: { state, send },
  event,
  isPrimary,
  children,
}: StepButtonProps): ReactElement {
  return (
    <ChangeButton
      requires={changesSecurity}
      appearance={isPrimary ? 'primary' : 'secondary'}
      disabledFocusable={!state.can(event)}
      onClick={() => send(event)}
    >
      {children}
    </ChangeButton>
  );
}
