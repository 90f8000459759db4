import { pathToFileURL } from 'node:url';
import { build, BUILT_COMMAND } from './toolchain.mjs';

build();
// In this very process, so that signals reach the server. Paths are relative to where npm was run.
process.chdir(process.env.INIT_CWD ?? process.cwd());
await import(pathToFileURL(BUILT_COMMAND).href);
