// Requests are written out, and not taken from api/, so that they stay as their release sent them.
import type { Backend } from '../../../server/app/backend';

/** These open only the folders beside this file. */
export const SIGN_IN = { username: 'admin@example.com', password: 'not-a-secret-password-1' };
export const TOKENS = {
  admin: 'NOTASECRETNOTASECRET2345/ADMINKEY23',
  provider: 'NOTASECRETNOTASECRET2345/PROVIDER23',
  support: 'NOTASECRETNOTASECRET2345/SUPPORT234',
};

/** When the folders were made, and when they are opened. */
export const MADE_AT = Date.UTC(2030, 0, 15, 12);

export interface Question {
  as: keyof typeof TOKENS;
  /** The method, a space, and the path. */
  request: string;
  /** Text and forms are sent as files. */
  body?: object | string;
}

export async function ask(backend: Backend, { as, request, body }: Question): Promise<unknown> {
  const [method, path] = request.split(' ');
  const isFile = typeof body === 'string' || body instanceof FormData;
  const headers = new Headers({ 'X-Auth-Token': TOKENS[as] });
  if (!isFile) headers.set('Content-Type', 'application/json');
  const init = { method, headers, body: isFile ? body : JSON.stringify(body) };
  const response = await backend.fetch(new Request(`http://127.0.0.1${path}`, init));
  const text = await response.text();
  if (!response.ok) throw new Error(`${request} answered ${response.status}: ${text}`);
  return response.headers.get('Content-Type')?.includes('json') ? JSON.parse(text) : text;
}

/** A search of telemetry is a job, whose id is new each time. */
export async function answerTo(backend: Backend, question: Question): Promise<unknown> {
  const answer = await ask(backend, question);
  if (!question.request.endsWith('_jobs')) return answer;
  const { job_id } = answer as { job_id: string };
  const request = `${question.request.replace('POST', 'GET')}/${job_id}/results`;
  for (;;) {
    const page = await ask(backend, { as: question.as, request });
    const { contacted, completed } = page as { contacted: number; completed: number };
    if (contacted > 0 && completed >= contacted) return page;
  }
}
