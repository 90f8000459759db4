import type { Locator, Page } from 'playwright';
import { ApiError } from '../../../api/kit/errors';
import type { Route } from '../../../api/kit/route';
import { expect } from './browser';
import { release, type Release } from './held-requests';
import { framesOf } from './live-watch';
import type { BrowserStep } from './replay-in-browser';

export function button(page: Page | Locator, name: string | RegExp): Locator {
  return page.getByRole('button', { name, exact: true });
}

export function clicking(name: string | RegExp): BrowserStep {
  return (page) => button(page, name).click();
}

/** A result comes from the real server. A failure is answered with the sample's status. */
export function answering(route: Route): BrowserStep {
  return (page, { error }) =>
    release(page, route, error instanceof ApiError ? { failWith: error.status } : {});
}

export async function runQuery(page: Page, query: string): Promise<void> {
  const bar = page.getByRole('combobox', { name: /^Search/ });
  await bar.fill(query);
  await bar.press('Enter');
}

/** The page's own timers then move only when a step moves them. */
export async function stopClock(page: Page): Promise<void> {
  await page.clock.pauseAt((await page.evaluate(() => Date.now())) + 60_000);
}

const POLL_ANSWERED = /^xstate\.(done|error)\.actor\.ask$/;

/** Skips a poll's wait, lets its next request go, and returns once the poll has had the answer. */
export async function answerPoll(
  page: Page,
  route: Route,
  waitMs: number,
  how: Release,
): Promise<void> {
  const answers = async (): Promise<number> =>
    (await framesOf(page)).filter(({ eventType }) => POLL_ANSWERED.test(eventType)).length;
  const before = await answers();
  await page.clock.fastForward(Math.ceil(waitMs));
  await release(page, route, how);
  await expect.poll(answers, { intervals: [10] }).toBeGreaterThan(before);
}
