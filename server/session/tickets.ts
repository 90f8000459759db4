import { randomText } from '../kit/random';

const MAX_TICKETS = 10_000;

/** Sign-ins that are under way. They last minutes, so a restart may forget them. */
export class Tickets<Content> {
  private readonly open = new Map<string, { content: Content; expiresAt: number }>();

  constructor(private readonly lifeMs: number) {}

  issue(content: Content, now: number): string {
    // Oldest first, which is the order they expire in.
    for (const [id, { expiresAt }] of this.open) {
      if (now < expiresAt && this.open.size < MAX_TICKETS) break;
      this.open.delete(id);
    }
    // It also serves as an XML id, which cannot start with a digit.
    const id = `_${randomText(40)}`;
    this.open.set(id, { content, expiresAt: now + this.lifeMs });
    return id;
  }

  find(id: string, now: number): Content | undefined {
    const ticket = this.open.get(id);
    return ticket && now < ticket.expiresAt ? ticket.content : undefined;
  }

  /** False if it had already been spent. */
  spend(id: string): boolean {
    return this.open.delete(id);
  }
}
