import { randomUUID } from 'node:crypto';
import { join } from 'node:path';
import { writeDurably } from '../store/durable-file';
import type { OutsideSettings } from './settings';

export const OUTBOX_FOLDER = 'outbox';

const TIMEOUT_MS = 15_000;

export interface Mail {
  to: string;
  subject: string;
  text?: string;
  html?: string;
}

/** Resolves with where the mail went. */
export type Mailer = (mail: Mail) => Promise<'SENT' | 'OUTBOX'>;

/** Without a mail server, each mail is a file in the data folder, which only the operator can read. */
export function createMailer(dataFolder: string, { smtpUrl, mailFrom }: OutsideSettings): Mailer {
  return async ({ subject, ...mail }) => {
    const { createTransport } = await import('nodemailer');
    const message = {
      ...mail,
      from: mailFrom ?? 'Parapet <parapet@localhost>',
      subject: subject.replace(/\p{C}+/gu, ' '),
    };
    if (smtpUrl) {
      const timeouts = {
        connectionTimeout: TIMEOUT_MS,
        greetingTimeout: TIMEOUT_MS,
        socketTimeout: TIMEOUT_MS,
      };
      await createTransport({ url: smtpUrl, ...timeouts }).sendMail(message);
      return 'SENT';
    }
    const built = await createTransport({ streamTransport: true, buffer: true }).sendMail(message);
    const name = `${new Date().toISOString().replace(/[-:.]/g, '')}-${randomUUID().slice(0, 8)}.eml`;
    await writeDurably(join(dataFolder, OUTBOX_FOLDER, name), built.message as Buffer);
    return 'OUTBOX';
  };
}

/** A mail server's own words may name hosts and accounts, which are the operator's business. */
export function describeMailFailure(error: unknown): string {
  const isRefusal = error instanceof Error && 'responseCode' in error;
  return isRefusal ? 'The mail server refused it.' : 'The mail server could not be reached.';
}
