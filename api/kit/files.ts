export const MEGABYTE = 1024 ** 2;
export const GIGABYTE = 1024 ** 3;

const MAX_NAME_LENGTH = 240;

export interface ChosenFile {
  /** With its folders, if a folder was chosen. */
  name: string;
  size: number;
  content: Blob;
}

/** For a limit, which is a round number. */
export function describeSize(bytes: number): string {
  return bytes < GIGABYTE ? `${bytes / MEGABYTE} MB` : `${bytes / GIGABYTE} GB`;
}

export function totalSize(files: readonly ChosenFile[]): number {
  return files.reduce((sum, { size }) => sum + size, 0);
}

export function toForm(files: readonly ChosenFile[]): FormData {
  const form = new FormData();
  for (const { name, content } of files) form.append('file', content, name);
  return form;
}

/** A name for several files at once: their folder's, or the first one's with a count of the rest. */
export function nameFor([first, ...others]: readonly Pick<ChosenFile, 'name'>[]): string {
  const name = first?.name ?? '';
  const folder = name.slice(0, name.indexOf('/') + 1);
  if (others.length === 0) return name.slice(-MAX_NAME_LENGTH);
  if (folder && others.every((other) => other.name.startsWith(folder)))
    return folder.slice(-MAX_NAME_LENGTH);
  return `${name.slice(-MAX_NAME_LENGTH)} +${others.length}`;
}
