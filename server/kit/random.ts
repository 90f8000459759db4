import { randomInt } from 'node:crypto';
import { sha256 } from './hashing';

export const UPPER_ALPHANUMERIC = 'ABCDEFGHJKLMNPQRSTUVWXYZ23456789';
export const ALPHANUMERIC = `${UPPER_ALPHANUMERIC}abcdefghijkmnopqrstuvwxyz`;

/** Unpredictable text, for secrets and ids. */
export function randomText(length: number, alphabet = ALPHANUMERIC): string {
  return Array.from({ length }, () => alphabet.charAt(randomInt(alphabet.length))).join('');
}

/** Repeatable randomness for sample data: never for secrets. */
export class SeededRandom {
  private state: number;

  constructor(private readonly seed: string) {
    this.state = Number.parseInt(sha256(seed).slice(0, 8), 16) || 1;
  }

  /** A separate stream, so that one area's draws do not move another's. */
  fork(name: string): SeededRandom {
    return new SeededRandom(`${this.seed}/${name}`);
  }

  /** From 0 up to, but not including, 1. This is the xorshift32 generator. */
  fraction(): number {
    this.state ^= this.state << 13;
    this.state ^= this.state >>> 17;
    this.state ^= this.state << 5;
    return (this.state >>> 0) / 2 ** 32;
  }

  between(min: number, max: number): number {
    return min + Math.floor(this.fraction() * (max - min + 1));
  }

  chance(probability: number): boolean {
    return this.fraction() < probability;
  }

  pick<Item>(items: readonly Item[]): Item {
    return this.pickWeighted(items, () => 1);
  }

  pickWeighted<Item>(items: readonly Item[], weightOf: (item: Item) => number): Item {
    let remaining = this.fraction() * items.reduce((sum, item) => sum + weightOf(item), 0);
    for (const item of items) {
      remaining -= weightOf(item);
      if (remaining < 0) return item;
    }
    throw new Error('There is nothing to pick from.');
  }

  text(length: number, alphabet = ALPHANUMERIC): string {
    const draw = (): string => alphabet.charAt(this.between(0, alphabet.length - 1));
    return Array.from({ length }, draw).join('');
  }
}
