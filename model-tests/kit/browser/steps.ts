import type { Locator, Page } from 'playwright';
import { ApiError } from '../../../api/kit/errors';
import type { Route } from '../../../api/kit/route';
import { release } from './held-requests';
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
