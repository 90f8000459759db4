import { useSelector } from '@xstate/react';
import { useEffect, useEffectEvent } from 'react';
import type { ActorRefFrom } from 'xstate';
import type { Failure } from '../../machines/kit/failure';
import type { FormMachine, Problems } from '../../machines/kit/form.machine';
import { describeProblem } from './modal';
import { useFlow, useServices } from './use-flow';

export type FormActor<Values extends object, Result = number> = ActorRefFrom<
  FormMachine<Values, Result>
>;

export interface Form<Values> {
  values: Values;
  change: (values: Partial<Values>) => void;
  /** What is wrong with a field, whether the form or the server found it. */
  problemWith: (field: keyof Values) => string | undefined;
  /** The server's refusal, for a form with words of its own for some. */
  failure: Failure | undefined;
  /** For `Modal`. */
  modal: { confirm: () => void; cancel: () => void; isBusy: boolean; failure?: Failure };
}

export function useForm<Values extends object, Result = number>(
  form: FormActor<Values, Result>,
): Form<Values> {
  const actor = form as unknown as FormActor<object>;
  const state = useSelector(actor, (snapshot) => snapshot);
  const { values, failure } = state.context;
  const problems: Problems<Values> = state.context.problems;
  const isAboutField = failure?.field !== undefined && failure.field in values;
  return {
    values: values as Values,
    failure,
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

interface FormEnding<Values, Result> {
  /** Called once the form has been submitted or cancelled. */
  close?: () => void;
  /** The notification for a submitted form. */
  success?: (result: Result, values: Values) => string;
  submitted?: (result: Result) => void;
  cancelled?: () => void;
}

/** Runs a form that no other machine invokes, for as long as its dialog or page is shown. */
export function useOwnForm<Values extends object, Result>(
  machine: FormMachine<Values, Result>,
  values: Values,
  { close, success, submitted, cancelled }: FormEnding<Values, Result>,
): Form<Values> {
  const { notifications } = useServices();
  const actor = useFlow(machine as unknown as FormMachine<object, number>, { values });
  const end = useEffectEvent(() => {
    const { value, context } = actor.getSnapshot();
    if (value === 'submitted') {
      const message = success?.(context.result as Result, context.values as Values);
      if (message) notifications.send({ message, isError: false });
      submitted?.(context.result as Result);
    } else {
      cancelled?.();
    }
    close?.();
  });
  useEffect(() => {
    const subscription = actor.subscribe(({ status }) => status === 'done' && end());
    return () => subscription.unsubscribe();
  }, [actor]);
  return useForm(actor as unknown as FormActor<Values>);
}
