// `npm run test:mutants [AREA]`
import { NAMED_FLOWS } from '../../machines/kit/samples';
import { describeChart } from '../../machines/visualiser/chart';
import { findModels } from './find-models';
import { tryMutants, type MutantResult } from './mutants';

const REQUIRED_SHARE = 0.9;

const models = await findModels(process.argv[2]);

/** A named flow includes the machines that it invokes. */
const strictIds = models
  .filter(({ machine }) => NAMED_FLOWS.some((id) => id === machine.id))
  .flatMap(({ machine }) => {
    const invoked = describeChart(machine).states.flatMap(({ invocations }) => invocations);
    return [machine.id, ...invoked.map(({ machineId }) => machineId)];
  });

const all: MutantResult[] = [];
const problems: string[] = [];

for (const model of models) {
  const { id } = model.machine;
  const results = await tryMutants(model);
  const escaped = results.filter(({ outcome }) => outcome !== 'caught');
  console.log(`${id.padEnd(28)} ${results.length - escaped.length} of ${results.length} caught`);
  for (const { name, outcome } of escaped) {
    console.log(`    ${outcome}: ${name}. ${model.equivalents?.[name] ?? ''}`);
    if (outcome === 'survived' && strictIds.includes(id))
      problems.push(`A mutant survives in ${id}: ${name}.`);
  }
  for (const name of Object.keys(model.equivalents ?? {})) {
    if (!escaped.some((result) => result.name === name))
      problems.push(`${id} lists "${name}" as equivalent, but it is not.`);
  }
  all.push(...results);
}

const caught = all.filter(({ outcome }) => outcome === 'caught').length;
const share = caught / all.length;
console.log(
  `\n${caught} of ${all.length} mutants caught (${(share * 100).toFixed(1)}%) in ${models.length} machines.`,
);
if (!(share >= REQUIRED_SHARE)) problems.push(`At least ${REQUIRED_SHARE * 100}% must be caught.`);

for (const problem of problems) console.error(problem);
process.exitCode = problems.length > 0 ? 1 : 0;
