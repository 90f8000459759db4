// `npm run bench -- [--keep DIR] [PART...]` prints the figures as a Markdown table.
import { cpus, totalmem } from 'node:os';
import { parseArgs } from 'node:util';
import { createTestFolder } from '../kit/test-folder';
import { consoleFigures } from './console';
import { engineFigures } from './engines';
import { Folders } from './folders';
import { crowdFigures, growthFigures, ruleFigures } from './imports';
import { rounded, type Figure } from './measure';
import { alertFigures, restartFigures } from './records';

const PARTS = new Map<string, (folders: Folders) => Promise<Figure[]>>([
  ['engines', engineFigures],
  ['console', consoleFigures],
  ['alerts', alertFigures],
  ['rules', ruleFigures],
  ['crowd', crowdFigures],
  ['restart', restartFigures],
  ['growth', growthFigures],
]);

const { values, positionals } = parseArgs({
  options: { keep: { type: 'string' } },
  allowPositionals: true,
});
const unknown = positionals.find((name) => !PARTS.has(name));
if (unknown) throw new Error(`The parts are ${[...PARTS.keys()].join(', ')}, and not ${unknown}.`);

const scratch = createTestFolder();
const folders = new Folders(values.keep ?? scratch.path);
const machine = `${cpus().length} × ${cpus()[0]?.model}, ${rounded(totalmem() / 2 ** 30)} GiB`;
console.log(`${machine}, Node ${process.version}\n`);
console.log('| What | Measured | Goal | |\n| --- | --- | --- | --- |');
try {
  for (const [name, measure] of PARTS) {
    if (positionals.length > 0 && !positionals.includes(name)) continue;
    for (const { what, measured, goal = '', isMet } of await measure(folders))
      console.log(`| ${what} | ${measured} | ${goal} | ${isMet === false ? '**Missed**' : ''} |`);
  }
} finally {
  scratch.remove();
}
