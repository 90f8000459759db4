import { build, runNode, scriptOf } from './toolchain.mjs';

build();
runNode(scriptOf('tsx'), 'server/bench/run.ts', ...process.argv.slice(2));
