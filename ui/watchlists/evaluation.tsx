import { useSelector } from '@xstate/react';
import type { ReactElement } from 'react';
import type { ActorRefFrom } from 'xstate';
import { evaluateWatchlist } from '../../api/watchlists/hits';
import { isEnabled, type Watchlist } from '../../api/watchlists/watchlists';
import { alertsWith } from '../../machines/alerts/alerts-page';
import {
  evaluationMachine,
  type EvaluationValues,
} from '../../machines/watchlists/evaluation.machine';
import { ChangeButton } from '../kit/buttons';
import { JobNotice } from '../kit/job-notice';
import { Modal } from '../kit/modal';
import { useFlow, useServices } from '../kit/use-flow';
import { useForm, type FormActor } from '../kit/use-form';
import { watchlistMessages } from './messages';
import { pageMessages } from './page-messages';
import type { ChosenReports } from './report-actions';

const { evaluation: words } = pageMessages;

export type EvaluationActor = ActorRefFrom<typeof evaluationMachine>;

export function useEvaluation(): EvaluationActor {
  const { location } = useServices();
  return useFlow(evaluationMachine, {
    describe({ ending, answer }, { watchlistId }) {
      if (ending === 'timedOut') return { message: words.overdue, isError: false };
      const result = answer?.result;
      if (!result || !('hits' in result)) return { message: words.failed, isError: true };
      const view = {
        text: watchlistMessages.viewAlerts,
        handler: () => location.push(alertsWith({ watchlists_id: [watchlistId] })),
      };
      return {
        message: words.found(result),
        isError: false,
        actions: result.alerts > 0 ? [view] : [],
      };
    },
  });
}

interface EvaluateButtonProps {
  evaluation: EvaluationActor;
  watchlist: Watchlist;
  /** All of the watchlist's reports by default. */
  chosen?: () => ChosenReports;
}

export function EvaluateButton({
  evaluation,
  watchlist,
  chosen,
}: EvaluateButtonProps): ReactElement {
  const isBusy = useSelector(
    evaluation,
    (state) => state.matches('tracking') || state.matches('overdue'),
  );
  const request = (): void =>
    evaluation.send({
      type: 'action.requested',
      values: { watchlistId: watchlist.id, count: watchlist.reports_count, ...chosen?.() },
    });
  return (
    <ChangeButton
      requires={evaluateWatchlist.access}
      size={chosen && 'small'}
      disabled={isBusy || watchlist.reports_count === 0 || !isEnabled(watchlist)}
      onClick={request}
    >
      {words.run}
    </ChangeButton>
  );
}

/** The confirmation, and then the notice while the job runs. */
export function EvaluationStatus({ evaluation }: { evaluation: EvaluationActor }): ReactElement {
  const state = useSelector(evaluation, ({ value }) => value);
  const form = useSelector(evaluation, ({ children }) => children.form);
  return (
    <>
      <JobNotice state={state} working={watchlistMessages.working} send={evaluation.send} />
      {form && <EvaluationDialog form={form} />}
    </>
  );
}

function EvaluationDialog({ form }: { form: FormActor<EvaluationValues> }): ReactElement {
  const { values, modal } = useForm<EvaluationValues>(form);
  const action = words.confirm(values.count);
  return (
    <Modal {...modal} title={action} confirmLabel={action}>
      {words.detail}
    </Modal>
  );
}
