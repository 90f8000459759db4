// Paths on a simulated device. They are only ever compared as text, and never reach a file system.
import type { OperatingSystem } from '../inventory/devices';

export function separatorOf(os: OperatingSystem): string {
  return os === 'WINDOWS' ? '\\' : '/';
}

/** The absolute path, without dots. Nothing lies above a root, which alone ends in a separator. */
export function resolvePath(os: OperatingSystem, directory: string, path: string): string {
  const separator = separatorOf(os);
  const [base, own] = [splitRoot(os, directory), splitRoot(os, path)];
  const root = own.drive ?? base.drive ?? '';
  const segments = own.isAbsolute ? [] : base.segments;
  for (const segment of own.segments) {
    if (segment === '..') segments.pop();
    else segments.push(segment);
  }
  return root + separator + segments.join(separator);
}

export function parentOf(os: OperatingSystem, path: string): string {
  return resolvePath(os, path, '..');
}

/** The path as the start of those beneath it. */
export function asFolder(os: OperatingSystem, path: string): string {
  return path.endsWith(separatorOf(os)) ? path : path + separatorOf(os);
}

export function lastSegment(os: OperatingSystem, path: string): string {
  return path.slice(path.lastIndexOf(separatorOf(os)) + 1);
}

/** The form in which two names for the same thing are equal. */
export function foldPath(os: OperatingSystem, path: string): string {
  return os === 'WINDOWS' ? path.toLowerCase() : path;
}

function splitRoot(
  os: OperatingSystem,
  path: string,
): { drive?: string; isAbsolute: boolean; segments: string[] } {
  const drive = os === 'WINDOWS' ? /^[a-z]:/i.exec(path)?.[0].toLowerCase() : undefined;
  const parts = path.slice(drive?.length).split(os === 'WINDOWS' ? /[\\/]/ : '/');
  return {
    drive,
    isAbsolute: drive !== undefined || (parts.length > 1 && parts[0] === ''),
    segments: parts.filter((part) => part !== '' && part !== '.'),
  };
}
