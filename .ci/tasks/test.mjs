// `all`, `quick`, `crash`, `services` or `mutants`. Further arguments go to the test runner, to choose files.
import { ensureBrowser } from './browser.mjs';
import { ensureStorageServers } from './storage-servers.mjs';
import { build, install, runNode, scriptOf } from './toolchain.mjs';

const [suite, ...filters] = process.argv.slice(2);

install();
if (suite === 'mutants') {
  runNode(scriptOf('tsx'), 'model-tests/kit/run-mutants.ts', ...filters);
} else if (suite === 'quick') {
  runNode(scriptOf('typescript', 'tsc'));
  runNode(scriptOf('vitest'), 'run', '--project', 'quick', ...filters);
} else if (suite === 'crash') {
  build();
  runNode(scriptOf('vitest'), 'run', '--project', 'crash', ...filters);
} else if (suite === 'services') {
  Object.assign(process.env, ensureStorageServers());
  runNode(
    scriptOf('vitest'),
    'run',
    '--project',
    'services',
    '--project',
    'opensearch',
    ...filters,
  );
} else {
  runNode(scriptOf('prettier'), '--check', '--log-level', 'warn', '.');
  runNode(scriptOf('oxlint'), '--type-aware', '--deny-warnings');
  runNode(scriptOf('typescript', 'tsc'));
  build();
  process.env.CHROMIUM_PATH = await ensureBrowser();
  runNode(scriptOf('vitest'), 'run', '--project', 'quick', '--project', 'built', ...filters);
}
