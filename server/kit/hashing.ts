import { createHash } from 'node:crypto';

export function sha256(...parts: string[]): string {
  return createHash('sha256').update(parts.join('\0')).digest('hex');
}

/** The same parts always give the same UUID, which makes creating a record repeatable. */
export function uuidOf(...parts: string[]): string {
  return sha256(...parts).replace(/^(.{8})(.{4}).(.{3}).(.{3})(.{12}).*/, '$1-$2-8$3-a$4-$5');
}
