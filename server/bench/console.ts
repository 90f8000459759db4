import { gzipSync } from 'node:zlib';
import { chromium, type Browser, type Page } from 'playwright';
import { ensureBrowser } from '../../.ci/tasks/browser.mjs';
import { signIn } from '../../api/session/sessions';
import type { Folders } from './folders';
import { atMost, median, timeOf, type Figure } from './measure';
import type { Served } from './served';

const RUNS = 5;
const LISTS = {
  alerts: '/alerts',
  endpoints: '/inventory/endpoints',
  investigate: '/investigate?s[c][query_string]=*:*',
};

declare global {
  interface Window {
    longestTaskMs: number;
  }
}

/** With nothing cached. */
async function newPage(browser: Browser, { url, credentials }: Served): Promise<Page> {
  const page = await browser.newPage({ baseURL: url, viewport: { width: 1280, height: 800 } });
  const [account] = credentials.accounts;
  await page.request.post(signIn.path, { data: account });
  return page;
}

async function openList(page: Page, address: string): Promise<void> {
  await page.goto(address, { waitUntil: 'commit' });
  await page.waitForFunction(() => document.querySelectorAll('[aria-rowindex]').length > 5);
}

async function navigationFigures(browser: Browser, server: Served): Promise<Figure[]> {
  const figures = [];
  for (const [name, address] of Object.entries(LISTS)) {
    const times = [];
    for (let run = 0; run < RUNS; run++) {
      const page = await newPage(browser, server);
      times.push(await timeOf(() => openList(page, address)));
      await page.waitForLoadState('networkidle');
      await page.close();
    }
    figures.push(atMost(`Cold navigation to first rows: ${name}`, median(times) / 1000, 1, 's'));
  }
  return figures;
}

async function weightFigure(page: Page): Promise<Figure> {
  const scripts: Promise<Buffer>[] = [];
  page.on('response', (answer) => {
    if (answer.headers()['content-type']?.includes('javascript')) scripts.push(answer.body());
  });
  await openList(page, LISTS.alerts);
  await page.waitForLoadState('networkidle');
  const bytes = (await Promise.all(scripts)).reduce((sum, one) => sum + gzipSync(one).length, 0);
  return atMost('JavaScript for a first visit to /alerts, gzipped', bytes / 1000, 350, 'kB');
}

/** The browser reports only tasks of over 50 ms, so none reads as 0. */
async function taskFigures(page: Page): Promise<Figure[]> {
  await openList(page, '/alerts?s[maxRows]=10000');
  await page.getByText(/1–10,000 of/).waitFor();
  await page.waitForLoadState('networkidle');
  await page.evaluate(`new PerformanceObserver((list) => {
    for (const { duration } of list.getEntries()) longestTaskMs = Math.max(longestTaskMs, duration);
  }).observe({ type: 'longtask' })`);

  const deeds = {
    async 'scrolling 10,000 rows'(): Promise<void> {
      await page.mouse.move(800, 500);
      for (let turn = 0; turn < 200; turn++) await page.mouse.wheel(0, 360);
    },
    async 'ticking a row'(): Promise<void> {
      const box = await page.locator('tbody input[type=checkbox]').nth(14).boundingBox();
      await page.evaluate('longestTaskMs = 0');
      for (const row of [0, 1, 2])
        await page.mouse.click((box?.x ?? 0) + 8, (box?.y ?? 0) + 8 + row * 36);
    },
    async 'typing a query'(): Promise<void> {
      await page.locator('[role=combobox]').first().focus();
      await page.evaluate('longestTaskMs = 0');
      await page.keyboard.type('process_name:powershell.exe AND severity:7', { delay: 80 });
    },
  };
  const figures = [];
  for (const [name, deed] of Object.entries(deeds)) {
    await page.evaluate('longestTaskMs = 0');
    await deed();
    await page.waitForTimeout(500);
    const longest = await page.evaluate(() => window.longestTaskMs);
    figures.push(atMost(`Longest task over 50 ms: ${name}`, longest, 50, 'ms'));
  }
  return figures;
}

export function consoleFigures(folders: Folders): Promise<Figure[]> {
  return folders.serving('large', async (server) => {
    const browser = await chromium.launch({ executablePath: await ensureBrowser() });
    try {
      return [
        await weightFigure(await newPage(browser, server)),
        ...(await navigationFigures(browser, server)),
        ...(await taskFigures(await newPage(browser, server))),
      ];
    } finally {
      await browser.close();
    }
  });
}
