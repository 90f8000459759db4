// How a rule reads a device's profile, and what it accepts.
import type { ItemOf, Section } from '../../api/inventory/profile';

export type ProfileReader = <Name extends Section>(section: Name) => ItemOf<Name>[];

/** Null where the device has no such thing. */
export type Observation = boolean | number | string | null;

export interface Check {
  subject: string;
  observe: (read: ProfileReader) => Observation;
  /** In words, to follow "must be". */
  expected: string;
  accepts: (found: Observation) => boolean;
}

type Probe = Pick<Check, 'subject' | 'observe'>;

export function setting(name: string): Probe {
  return {
    subject: `The setting ${name}`,
    observe: (read) => read('settings').find((one) => one.name === name)?.value ?? null,
  };
}

export function registryValue(path: string): Probe {
  return {
    subject: `The registry value ${path}`,
    observe: (read) =>
      read('registry').find((one) => one.path.toLowerCase() === path)?.data ?? null,
  };
}

export function update(name: string): Probe {
  return {
    subject: `The update ${name}`,
    observe: (read) =>
      read('software').some((one) => one.name === name) ? 'installed' : 'missing',
  };
}

export const everydayAccount: Probe = {
  subject: 'The everyday account',
  observe: (read) =>
    read('users').some(({ uid, is_administrator }) => uid > 1000 && is_administrator)
      ? 'an administrator'
      : 'a standard user',
};

export function is(probe: Probe, wanted: boolean | string): Check {
  return { ...probe, expected: describe(wanted), accepts: (found) => found === wanted };
}

export function between(probe: Probe, min: number, max = Infinity): Check {
  return {
    ...probe,
    expected: max === Infinity ? `${min} or more` : `from ${min} to ${max}`,
    accepts: (found) => typeof found === 'number' && found >= min && found <= max,
  };
}

export function describe(found: Observation): string {
  if (typeof found === 'boolean') return found ? 'on' : 'off';
  return String(found ?? 'not set');
}

export function requirementOf({ subject, expected }: Check): string {
  return `${subject} must be ${expected}.`;
}
