import { expect, test } from 'vitest';
import { findEntry } from '../../machines/catalogue';
import { NAMED_FLOWS } from '../../machines/kit/samples';
import { describeChart } from '../../machines/visualiser/chart';
import { toMermaid } from '../../machines/visualiser/mermaid';

const INTRODUCTION = `# The named flows

This page is generated from the machines, and a test fails when it is out of date. To write it again,
run \`npm run test:quick -- flows-page --update\`. The visualiser at \`/machines\` has every machine.
`;

function describeFlow(id, heading) {
  const { machine, source } = findEntry(id);
  const chart = describeChart(machine);
  const notes = chart.states.flatMap(({ path, description }) =>
    description ? `- \`${path}\`: ${description}` : [],
  );
  const children = chart.states.flatMap(({ invocations }) =>
    invocations.flatMap(({ machineId }) => machineId ?? []),
  );
  return [
    `${heading} ${id}\n`,
    `${chart.root.description} ([source](../machines/${source}))\n`,
    `\`\`\`mermaid\n${toMermaid(chart)}\n\`\`\`\n`,
    `${notes.join('\n')}\n`,
    ...children.map((child) => describeFlow(child, `${heading}#`)),
  ].join('\n');
}

test('docs/flows.md shows the named flows as they are', async () => {
  const page = [INTRODUCTION, ...NAMED_FLOWS.map((id) => describeFlow(id, '##'))].join('\n');
  await expect(page).toMatchFileSnapshot('../../docs/flows.md');
});
