// The options that the command line and the library share.
import { fixtureFile, type Fixtures } from '../../api/lab/fixtures';
import { COMMAND_LINE_KEY_ID } from '../access/api-keys';
import { validate } from '../kit/http/validation';
import type { SampleSize } from '../kit/sample';
import { StartupError } from '../kit/startup-error';
import { fixtureError, SAMPLES } from './first-start';

export function checkSample(name: string): SampleSize | undefined {
  const sizes = new Map(Object.entries(SAMPLES));
  if (sizes.has(name)) return sizes.get(name);
  const names = new Intl.ListFormat('en-GB', { type: 'disjunction' }).format(sizes.keys());
  throw new StartupError(`The sample is ${names}, not "${name}".`);
}

export function checkToken(token: string | undefined): string | undefined {
  if (token === undefined) return undefined;
  const id = /^[A-Za-z\d]{12,100}\/([A-Za-z\d]{1,40})$/.exec(token)?.[1];
  if (id && id !== COMMAND_LINE_KEY_ID) return token;
  throw new StartupError(
    'The token is SECRET/ID, in letters and digits, with at least 12 in the secret.',
  );
}

export function checkTime(time: Date | string | undefined): number | undefined {
  if (time === undefined) return undefined;
  const isIso =
    typeof time !== 'string' || /^\d{4}-\d\d-\d\d(?:T.+(?:Z|[+-]\d\d:\d\d))?$/.test(time);
  const parsed = new Date(time).getTime();
  if (isIso && parsed > 0) return parsed;
  throw new StartupError(`The time is written as 2030-01-15T12:00:00Z, not "${String(time)}".`);
}

export function checkFixtures(content: unknown): Fixtures {
  try {
    return validate(fixtureFile, content) as Fixtures;
  } catch (error) {
    throw fixtureError(error);
  }
}
