import { useSelector } from '@xstate/react';
import type { ActorRefFrom } from 'xstate';
import type { Failure } from '../../machines/kit/failure';
import type { FormMachine, Problems } from '../../machines/kit/form.machine';
import { describeProblem } from './modal';

export type FormActor<Values extends object> = ActorRefFrom<FormMachine<Values, number>>;

interface Form<Values> {
  values: Values;
  change: (values: Partial<Values>) => void;
  /** What is wrong with a field, whether the form or the server found it. */
  problemWith: (field: keyof Values) => string | undefined;
  /** For `Modal`. */
  modal: { confirm: () => void; cancel: () => void; isBusy: boolean; failure?: Failure };
}

export function useForm<Values extends object>(form: FormActor<Values>): Form<Values> {
  const actor = form as unknown as FormActor<object>;
  const state = useSelector(actor, (snapshot) => snapshot);
  const { values, failure } = state.context;
  const problems: Problems<Values> = state.context.problems;
  const isAboutField = failure?.field !== undefined && failure.field in values;
  return {
    values: values as Values,
    change: (changed) => actor.send({ type: 'values.changed', values: changed }),
    problemWith: (field) =>
      failure?.field === field ? failure.message : describeProblem(problems[field]),
    modal: {
      confirm: () => actor.send({ type: 'form.submitted' }),
      cancel: () => actor.send({ type: 'form.cancelled' }),
      isBusy: state.matches('submitting'),
      failure: isAboutField ? undefined : failure,
    },
  };
}
