import { equal } from 'node:assert/strict';
import { readPersisted } from '../../machines/kit/persistence';
import { themeMachine } from '../../machines/shell/theme.machine';
import { defineModel } from '../kit/model';

export const models = [
  defineModel(themeMachine, {
    invariants: {
      'a choice wins over the system'({ after: { value, context } }) {
        const system = context.systemIsDark ? 'dark' : 'light';
        equal(value, context.choice === 'system' ? system : context.choice);
      },
      'it opens with the saved choice'({ event, start, after }) {
        if (event.type === 'xstate.init')
          equal(after.value, start === 'dark was chosen' ? 'dark' : 'light');
      },
    },
    effects: {
      keepChoice: ({ event, after }) => equal(after.context.choice, event.choice),
      saveChoice: ({ event, services }) =>
        equal(readPersisted(services.localStorage).theme, event.choice),
      followSystem: ({ event, after }) => equal(after.context.systemIsDark, event.isDark),
    },
  }),
];
