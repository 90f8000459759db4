// The alerts page must not import this: the server puts the names it needs on each alert.
import { TACTIC_NAMES, TECHNIQUE_OUTLINE } from './attack-facts';

export interface Technique {
  /** `T1059`, or `T1059.001` for a sub-technique. */
  id: string;
  /** A sub-technique's name follows its parent's and a colon. */
  name: string;
  tactics: string[];
}

const TACTIC_ID = /^TA\d{4}$/i;
const TECHNIQUE_ID = /^T\d{4}(?:\.\d{3})?$/i;

function readOutline(outline: string): Map<string, Technique> {
  const techniques = new Map<string, Technique>();
  for (const block of outline.trim().split(/\n(?=T)/)) {
    const [head = '', ...children] = block.split('\n');
    const [id = '', tactics = '', ...words] = head.split(' ');
    const parent = { id, name: words.join(' '), tactics: tactics.split(',') };
    techniques.set(id, parent);
    for (const child of children) {
      const [suffix = '', ...childWords] = child.trim().split(' ');
      const name = `${parent.name}: ${childWords.join(' ')}`;
      techniques.set(id + suffix, { ...parent, id: id + suffix, name });
    }
  }
  return techniques;
}

export const TECHNIQUES: ReadonlyMap<string, Technique> = readOutline(TECHNIQUE_OUTLINE);

/** The name of a tactic or a technique, if this version of ATT&CK has it. */
export function attackName(id: string | undefined): string | undefined {
  const known = id?.toUpperCase() ?? '';
  return TACTIC_ID.test(known) ? TACTIC_NAMES[known] : TECHNIQUES.get(known)?.name;
}

/** The id of a tactic from its name in any spelling, such as `credential_access`. */
export function findTacticId(name: string): string | undefined {
  const letters = (text: string): string => text.toLowerCase().replace(/[^a-z]/g, '');
  return Object.entries(TACTIC_NAMES).find(([, known]) => letters(known) === letters(name))?.[0];
}

export function tacticsAmong(tags: readonly string[]): string[] {
  return tags.filter((tag) => TACTIC_ID.test(tag)).map((tag) => tag.toUpperCase());
}

export function techniquesAmong(tags: readonly string[]): string[] {
  return tags.filter((tag) => TECHNIQUE_ID.test(tag)).map((tag) => tag.toUpperCase());
}
