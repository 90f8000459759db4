import { assign, fromPromise, setup } from 'xstate';
import type { SuggestionAnswer } from '../../api/kit/search';
import type { ChartMeta, Identity } from './chart-meta';
import { complete, termAtCaret, type Draft } from './completion';
import { eventOf, outputOf } from './event-params';
import type { Services } from './services';

const SUGGESTION_COUNT = 8;

export interface QueryBarInput {
  services: Services;
  query: string;
  submit: (query: string) => void;
}

interface QueryBarContext extends Omit<QueryBarInput, 'query'> {
  draft: Draft;
  suggestions: string[];
  /** An index into the suggestions, or -1 while Enter should run the query. */
  highlighted: number;
}

type QueryBarEvent =
  | { type: 'draft.changed'; draft: Draft }
  | { type: 'query.replaced'; query: string }
  | { type: 'query.submitted' }
  | { type: 'highlight.moved'; step: 1 | -1 }
  | { type: 'suggestion.accepted'; suggestion: string }
  | { type: 'suggestions.dismissed' };

interface QueryBarSpec extends Identity {
  suggest: (
    services: Services,
    query: { 'suggest.q': string; 'suggest.count': number },
    signal: AbortSignal,
  ) => Promise<SuggestionAnswer>;
}

function draftOf(query: string): Draft {
  return { text: query, caret: query.length };
}

export function createQueryBar({ id, description, suggest }: QueryBarSpec) {
  return setup({
    types: {
      input: {} as QueryBarInput,
      context: {} as QueryBarContext,
      events: {} as QueryBarEvent,
    },
    actors: {
      suggest: fromPromise<SuggestionAnswer, { services: Services; term: string }>(
        ({ input: { services, term }, signal }) =>
          suggest(services, { 'suggest.q': term, 'suggest.count': SUGGESTION_COUNT }, signal),
      ),
    },
    guards: {
      hasTerm: ({ context }) => !/^(?:AND|OR|NOT)?$/.test(termAtCaret(context.draft)),
      hasSuggestions: (_, { suggestions }: SuggestionAnswer) => suggestions.length > 0,
    },
    actions: {
      editDraft: assign((_, { draft }: { draft: Draft }) => ({ draft })),
      replaceDraft: assign((_, { query }: { query: string }) => ({ draft: draftOf(query) })),
      completeTerm: assign(({ context }, { suggestion }: { suggestion: string }) => ({
        draft: complete(context.draft, suggestion),
      })),
      offerSuggestions: assign((_, { suggestions }: SuggestionAnswer) => ({
        suggestions: suggestions.map(({ term }) => term),
        highlighted: -1,
      })),
      moveHighlight: assign(({ context }, { step }: { step: number }) => {
        // The ring of positions has one more place, for "none".
        const places = context.suggestions.length + 1;
        return { highlighted: ((context.highlighted + 1 + step + places) % places) - 1 };
      }),
      submitQuery: ({ context }) => context.submit(context.draft.text),
    },
    delays: { typingPause: 150 },
  }).createMachine({
    id,
    description,
    meta: { chart: 'query-bar' } satisfies ChartMeta,
    context: ({ input: { query, ...input } }) => ({
      ...input,
      draft: draftOf(query),
      suggestions: [],
      highlighted: -1,
    }),
    on: {
      'draft.changed': { target: '.typing', actions: { type: 'editDraft', params: eventOf } },
      'query.replaced': { target: '.idle', actions: { type: 'replaceDraft', params: eventOf } },
      'query.submitted': { target: '.idle', actions: 'submitQuery' },
      'suggestions.dismissed': '.idle',
    },
    initial: 'idle',
    states: {
      idle: {},
      typing: {
        after: { typingPause: [{ guard: 'hasTerm', target: 'suggesting' }, { target: 'idle' }] },
      },
      suggesting: {
        description: 'Suggestions are a convenience, so a failure shows nothing.',
        invoke: {
          id: 'suggest',
          src: 'suggest',
          input: ({ context }) => ({
            services: context.services,
            term: termAtCaret(context.draft),
          }),
          onDone: [
            {
              guard: { type: 'hasSuggestions', params: outputOf },
              target: 'offering',
              actions: { type: 'offerSuggestions', params: outputOf },
            },
            { target: 'idle' },
          ],
          onError: 'idle',
        },
      },
      offering: {
        on: {
          'highlight.moved': { actions: { type: 'moveHighlight', params: eventOf } },
          'suggestion.accepted': {
            target: 'typing',
            actions: { type: 'completeTerm', params: eventOf },
          },
        },
      },
    },
  });
}

export type QueryBarMachine = ReturnType<typeof createQueryBar>;
