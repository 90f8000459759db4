import { AxeBuilder } from '@axe-core/playwright';
import { chromium, type Browser, type BrowserContextOptions, type Page } from 'playwright';
import { expect as expectWithDefaults } from 'playwright/test';
import { afterAll, beforeAll, onTestFinished } from 'vitest';
import { findBrowser } from '../../../.ci/tasks/browser.mjs';
import { signIn, type Persona } from '../../../api/session/sessions';
import type { BuiltServer } from './server-process';

const PATIENCE_MS = 20_000;

/** Assertions that wait for the page. */
export const expect = expectWithDefaults.configure({ timeout: PATIENCE_MS });

export type OpenPage = (
  persona: Persona | undefined,
  options?: BrowserContextOptions,
) => Promise<Page>;

/** One browser for a file. Each page has its own cookies, and any console error fails its test. */
export function sharedBrowser(server: BuiltServer): OpenPage {
  let browser: Browser;
  beforeAll(async () => {
    browser = await chromium.launch({
      executablePath: process.env.CHROMIUM_PATH || (await findBrowser()),
    });
  });
  afterAll(() => browser.close());

  return async (persona, options) => {
    const viewport = { width: 1280, height: 800 };
    const context = await browser.newContext({
      baseURL: server.url,
      viewport,
      locale: 'en-US',
      ...options,
    });
    context.setDefaultTimeout(PATIENCE_MS);
    const errors: string[] = [];
    context.on('weberror', (error) => errors.push(error.error().message));
    context.on('console', (message) => {
      // The browser itself logs every refusal, the expected ones included.
      if (message.type() === 'error' && !message.text().startsWith('Failed to load resource'))
        errors.push(message.text());
    });
    onTestFinished(async () => {
      await context.close();
      expect(errors).toEqual([]);
    });
    const page = await context.newPage();
    if (persona) await giveSession(page, server, persona);
    return page;
  };
}

export async function giveSession(
  page: Page,
  server: BuiltServer,
  persona: Persona,
): Promise<void> {
  const { username, password } = server.account(persona);
  await expect(await page.request.post(signIn.path, { data: { username, password } })).toBeOK();
}

export async function expectAccessible(page: Page): Promise<void> {
  // Contrast cannot be judged while a dialog is still fading in.
  await page.waitForFunction(() =>
    document
      .getAnimations()
      .every(
        ({ effect, playState }) =>
          playState !== 'running' || effect?.getTiming().iterations === Infinity,
      ),
  );
  // Fluent gives the page back to screen readers a quarter of a second after a dialog closes.
  await expect(page.locator('body:not(:has([aria-modal=true])) #root[aria-hidden]')).toHaveCount(0);
  // Every rule runs. This only saves describing what passed, and a second page meant for frames.
  const axe = new AxeBuilder({ page }).options({ resultTypes: ['violations'] }).setLegacyMode();
  const { violations } = await axe.analyze();
  expect(
    violations.flatMap(({ id, nodes }) =>
      nodes.map(({ html, failureSummary }) => `${id}: ${html.slice(0, 200)} ${failureSummary}`),
    ),
  ).toEqual([]);
}
