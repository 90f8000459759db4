import { HOUR } from '../../api/kit/time-range';
import { organisations } from '../access/organisations';
import type { Mailer } from '../kit/outside/mailer';
import { isScheduled, scheduleTask, type TaskType } from '../kit/schedule/task';
import type { PlatformReader, Writer } from '../kit/store/collection';
import { recipients } from './records';
import { renderReport, templateOf } from './render';

const MONTHLY_TASK = { type: 'monthly-report' };
const MAX_TRIES = 24;

interface Issue {
  /** The first moment of the month after the one reported on. */
  end: number;
  /** After a failure: those that still wait for it. */
  left?: string[];
  tries?: number;
}

function monthStart(time: number, monthsLater: number): number {
  const date = new Date(time);
  return Date.UTC(date.getUTCFullYear(), date.getUTCMonth() + monthsLater);
}

export function planNextReport(records: Writer, now: number): void {
  if (isScheduled(records, MONTHLY_TASK) || records.all(recipients).length === 0) return;
  const end = monthStart(now, 1);
  scheduleTask<Issue>(records, MONTHLY_TASK, { dueAt: end, input: { end } });
}

/** The platform's records give it the template of the organisation's provider. */
export function monthlyTask(platform: PlatformReader, mailer: Mailer): TaskType<Issue> {
  return {
    ...MONTHLY_TASK,
    async run({ end, left, tries = 1 }, org) {
      const [providerKey] = platform.get(organisations, org.orgKey)?.providerKeys ?? [];
      const { html } = templateOf(providerKey ? platform.org(providerKey) : undefined);
      const report = renderReport(org.records, html, monthStart(end, -1), end);
      const addresses = org.records.all(recipients).map(({ email_address }) => email_address);
      const failed: string[] = [];
      for (const to of addresses.filter((address) => left?.includes(address) ?? true)) {
        await mailer({ ...report, to }).catch(() => failed.push(to));
      }
      return (records, { now }) => {
        if (failed.length === 0 || tries >= MAX_TRIES) return planNextReport(records, now);
        scheduleTask<Issue>(records, MONTHLY_TASK, {
          dueAt: now + HOUR,
          input: { end, left: failed, tries: tries + 1 },
        });
      };
    },
  };
}
