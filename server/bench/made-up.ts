// Recordings and rules of any size, from a seed.
import { creation, program, toJsonLines } from '../imports/test-recording';
import { SeededRandom } from '../kit/random';

const HOSTS = 50;
const PROGRAMS = ['cmd.exe', 'powershell.exe', 'svchost.exe', 'reg.exe', 'net.exe', 'rundll32.exe'];
const LETTERS = 'abcdefghijklmnopqrstuvwxyz';

/** One process in a thousand has this on its command line, and every hundredth rule looks for it. */
const SIGN = 'dumpcreds';

export function recordingOf(processes: number): Blob {
  const random = new SeededRandom('recording');
  const lines = Array.from({ length: processes }, (_, index) => {
    const turn = Math.floor(index / HOSTS);
    const run = program(random.pick(PROGRAMS), 1000 + (turn % 2000) * 4, turn * 10);
    const file = `C:\\Users\\Public\\${random.text(8, LETTERS)}.dat`;
    const command = `${run.image} /${random.text(3, LETTERS)} ${file} ${index % 1000 === 0 ? SIGN : ''}`;
    const record = creation(run, command, { Hostname: `BENCH-${index % HOSTS}` });
    const host = String(index % HOSTS).padStart(8, '0');
    return toJsonLines([record]).replaceAll('0a1b2c3d', host);
  });
  return new Blob(lines);
}

/** Each has a dozen tests over three fields, with a filter, as a typical public rule does. */
export function sigmaRules(count: number): Blob {
  const random = new SeededRandom('rules');
  const words = (length: number): string[] => Array.from({ length }, () => random.text(8, LETTERS));
  const rules = Array.from({ length: count }, (_, index) => ({
    title: `Rule ${index + 1}`,
    logsource: { category: 'process_creation', product: 'windows' },
    level: 'medium',
    detection: {
      image: { 'Image|endswith': [random.pick(PROGRAMS), ...words(2)].map((name) => `\\${name}`) },
      command: { 'CommandLine|contains': [index % 100 === 0 ? SIGN : 'never', ...words(5)] },
      filter: { 'ParentImage|startswith': words(3).map((name) => `C:\\Program Files\\${name}`) },
      condition: 'image and command and not filter',
    },
  }));
  return new Blob([rules.map((rule) => JSON.stringify(rule)).join('\n---\n')]);
}
