import { assign, fromPromise, setup } from 'xstate';
import type { ChartMeta, Identity } from './chart-meta';
import { eventOf } from './event-params';
import { failureOf, type Failure } from './failure';
import type { Services, Topic } from './services';

export type Problem =
  | { kind: 'required' }
  | { kind: 'mismatch' }
  | { kind: 'unchanged' }
  | { kind: 'malformed' }
  | { kind: 'tooLong'; max: number }
  | { kind: 'tooShort'; min: number }
  | { kind: 'outOfRange'; min: number; max: number };
export type Problems<Values> = { [Field in keyof Values]?: Problem };

export interface FormInput<Values> {
  services: Services;
  values: Values;
}

export interface FormOutcome<Values, Result> {
  values: Values;
  /** Undefined if the form was cancelled. */
  result?: Result;
}

interface FormContext<Values, Result> extends FormInput<Values>, FormOutcome<Values, Result> {
  problems: Problems<Values>;
  /** The server's refusal. What was typed is kept. */
  failure?: Failure;
}

type FormEvent<Values> =
  | { type: 'values.changed'; values: Partial<Values> }
  | { type: 'form.submitted' }
  | { type: 'form.cancelled' };

interface FormSpec<Values, Result> extends Identity {
  validate: (values: Values) => Problems<Values>;
  submit: (services: Services, values: Values) => Promise<Result>;
  /** What a submission touches. Open lists of these topics reload. */
  topics?: (values: Values) => Topic[];
}

export function checkText(text: string, max: number, isRequired = false): Problem | undefined {
  if (isRequired && text.trim() === '') return { kind: 'required' };
  return text.length > max ? { kind: 'tooLong', max } : undefined;
}

/** For a whole number as it was typed. */
export function checkRange(text: string, min: number, max: number): Problem | undefined {
  const isInRange = /^\d+$/.test(text.trim()) && Number(text) >= min && Number(text) <= max;
  return isInRange ? undefined : { kind: 'outOfRange', min, max };
}

/** A list as it was typed, with commas, semicolons or spaces between its entries. */
export function splitList(text: string): string[] {
  return text.split(/[\s,;]+/).filter(Boolean);
}

/** A multipart body with one part, `file`. */
export function fileForm(file: File | string): FormData {
  const body = new FormData();
  body.set('file', file);
  return body;
}

export function createForm<Values extends object, Result>(spec: FormSpec<Values, Result>) {
  return setup({
    types: {
      input: {} as FormInput<Values>,
      context: {} as FormContext<Values, Result>,
      events: {} as FormEvent<Values>,
      output: {} as FormOutcome<Values, Result>,
    },
    actors: {
      submit: fromPromise<Result, FormInput<Values>>(({ input: { services, values } }) => {
        const answer = spec.submit(services, values);
        // Two steps, so that the form ends first: a list that reloads may take its dialog away.
        void answer
          .then(
            () => spec.topics?.(values) ?? [],
            () => [],
          )
          .then((topics) => topics.forEach((topic) => services.changes.send(topic)));
        return answer;
      }),
    },
    guards: {
      isValid: ({ context }) => !Object.values(spec.validate(context.values)).some(Boolean),
    },
    actions: {
      editValues: assign(({ context }, { values }: { values: Partial<Values> }) => ({
        values: { ...context.values, ...values },
        problems: {},
        failure: undefined,
      })),
      showProblems: assign(({ context }) => ({ problems: spec.validate(context.values) })),
      showFailure: assign((_, failure: Failure) => ({ failure })),
      keepResult: assign((_, { result }: { result: Result }) => ({ result })),
    },
  }).createMachine({
    id: spec.id,
    description: spec.description,
    meta: { chart: 'form' } satisfies ChartMeta,
    context: ({ input }) => ({ ...input, problems: {} }),
    output: ({ context: { values, result } }) => ({ values, result }),
    initial: 'editing',
    states: {
      editing: {
        on: {
          'values.changed': { actions: { type: 'editValues', params: eventOf } },
          'form.submitted': [
            { guard: 'isValid', target: 'submitting' },
            { actions: 'showProblems' },
          ],
          'form.cancelled': 'cancelled',
        },
      },
      submitting: {
        description:
          'Neither a second submission nor cancelling is possible until the answer comes.',
        invoke: {
          id: 'submit',
          src: 'submit',
          input: ({ context: { services, values } }) => ({ services, values }),
          onDone: {
            target: 'submitted',
            actions: { type: 'keepResult', params: ({ event }) => ({ result: event.output }) },
          },
          onError: { target: 'editing', actions: { type: 'showFailure', params: failureOf } },
        },
      },
      submitted: { type: 'final' },
      cancelled: { type: 'final' },
    },
  });
}

export type FormMachine<Values extends object, Result> = ReturnType<
  typeof createForm<Values, Result>
>;
