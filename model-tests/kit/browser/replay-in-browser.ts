import type { Locator, Page } from 'playwright';
import { test } from 'vitest';
import type { AnyMachineSnapshot } from 'xstate';
import type { Route } from '../../../api/kit/route';
import type { AnySamples, SampleEvent } from '../../../machines/kit/samples';
import { activePaths } from '../../../machines/visualiser/active-states';
import { describeChart, describeTrigger } from '../../../machines/visualiser/chart';
import type { Model } from '../model';
import { pathFailure } from '../replay';
import { smallestCover } from '../smallest-cover';
import { coverPaths, subjectOf, type CoveredPath } from '../verify';
import { expect } from './browser';
import { holdRequests } from './held-requests';
import { framesOf, watchMachines } from './live-watch';

export type BrowserStep = (page: Page, event: SampleEvent) => Promise<unknown>;

export interface BrowserFlow {
  model: Model | undefined;
  newPage: () => Promise<Page>;
  holds: Route[];
  open: (page: Page, start: string) => Promise<unknown>;
  /** How a user or the network causes each event, by event type, actor id or delay name. */
  steps: Record<string, BrowserStep>;
  /** What the user sees in a state, by the state's path. */
  shows: Record<string, (page: Page) => Locator>;
  /** Whether the screen offers a way to cause this event in this state. */
  isPossible?: (event: SampleEvent, state: AnyMachineSnapshot) => boolean;
}

/** Declares a test for each of the fewest generated paths that cover every transition. */
export async function testInBrowser(flow: BrowserFlow): Promise<void> {
  const { model, isPossible = () => true } = flow;
  if (!model) throw new Error('The flow has no model.');
  const { machine, samples } = subjectOf(model.machine);
  const allows: AnySamples['allows'] = (state, event) =>
    isPossible(event, state) && (samples.allows?.(state, event) ?? true);
  const paths = await coverPaths({ machine, samples: { ...samples, allows } }, model);
  const possible = paths.toSorted((a, b) => a.steps.length - b.steps.length);
  const wanted = describeChart(machine).transitions.map(({ id }) => id);
  const chosen = smallestCover(possible, ({ covered }) => covered, wanted);

  for (const [index, path] of chosen.entries()) {
    test(`${machine.id}, path ${index + 1} of ${chosen.length}: ${path.steps.at(-1)}`, () =>
      replayPath(flow, model, path));
  }
}

async function replayPath(flow: BrowserFlow, { machine }: Model, path: CoveredPath): Promise<void> {
  const page = await flow.newPage();
  await page.clock.install();
  await holdRequests(page, flow.holds);
  await watchMachines(page);

  for (const [position, { event, state }] of path.expected.entries()) {
    try {
      if (position === 0) await flow.open(page, path.start);
      else await cause(flow, page, event, describeTrigger(machine, event.type).name);
      // A machine that has ended may have left with its page, and then its last state counts.
      const stateInPage = async (): Promise<unknown> =>
        (await framesOf(page))
          .slice(state.status === 'done' ? 0 : -1)
          .flatMap(({ actors }) => actors.filter(({ machineId }) => machineId === machine.id))
          .at(-1)?.value;
      await expect.poll(stateInPage, { intervals: [20] }).toEqual(state.value);
      for (const active of activePaths(state.value)) {
        const sign = flow.shows[active]?.(page);
        if (sign) await expect(sign.first()).toBeVisible();
      }
    } catch (error) {
      throw pathFailure(machine.id, path, position, 'in the browser', error);
    }
  }
}

async function cause(
  { steps }: BrowserFlow,
  page: Page,
  event: SampleEvent,
  name: string,
): Promise<void> {
  const step = steps[name];
  if (!step) throw new Error(`There is no browser step for ${name}.`);
  const seenBefore = (await framesOf(page)).length;
  await step(page, event);
  const heard = async (): Promise<string[]> =>
    (await framesOf(page)).slice(seenBefore).map(({ eventType }) => eventType);
  await expect.poll(heard, { intervals: [20] }).toContain(event.type);
}
