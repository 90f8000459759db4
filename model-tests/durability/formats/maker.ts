import { organisations } from '../../../server/access/organisations';
import type { Backend } from '../../../server/app/backend';
import { ask, type Question } from './exchange';

export type Fields = Record<string, string>;

/** One caller, who changes a new folder and notes how to read each change back. */
export class Maker {
  constructor(
    private readonly backend: Backend,
    private readonly as: Question['as'],
    private readonly questions: Question[],
  ) {}

  /** Resolves once the simulated sensors have answered. */
  async send<Answer = Fields>(request: string, body?: Question['body']): Promise<Answer> {
    const answer = await ask(this.backend, this.question(request, body));
    await this.backend.jobs.settle();
    await this.backend.scheduler.hurry();
    return answer as Answer;
  }

  /** Without a body, it is a GET. */
  read(path: string, body?: object): void {
    this.questions.push(this.question(`${body ? 'POST' : 'GET'} ${path}`, body));
  }

  /** Sends a change, and notes that its path reads it back. */
  async set(request: string, body?: Question['body']): Promise<void> {
    await this.send(request, body);
    this.read(request.replace(/^\w+ /, ''));
  }

  private question(request: string, body: Question['body']): Question {
    const [main] = this.backend.world.store.records.all(organisations);
    const filled = request.replace('~', 'orgs/{org}').replaceAll('{org}', main?.key ?? '');
    return { as: this.as, request: filled, body };
  }
}

export function formWith(name: string, content: string): FormData {
  const form = new FormData();
  form.set('file', new File([content], name));
  return form;
}
