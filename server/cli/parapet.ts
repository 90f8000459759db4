#!/usr/bin/env node
import { ApiError } from '../../api/kit/errors';
import { version } from '../../package.json';
import { asDiskFull } from '../kit/disk-full';
import { StartupError } from '../kit/startup-error';
import { HELP } from './arguments';
import { backUp, restore } from './backup';
import { copyTelemetry } from './copy-telemetry';
import { importFiles } from './import';
import { serve } from './serve';

async function run([command, ...args]: string[]): Promise<void> {
  if (command === undefined || [command, ...args].includes('--help')) return console.log(HELP);
  if (command === '--version') return console.log(version);
  if (command === 'serve') return serve(args);
  if (command === 'import') return importFiles(args);
  if (command === 'backup') return backUp(args);
  if (command === 'restore') return restore(args);
  if (command === 'copy-telemetry') return copyTelemetry(args);
  throw new StartupError(`There is no command "${command}". See parapet --help.`);
}

try {
  await run(process.argv.slice(2));
} catch (error) {
  const refusal =
    error instanceof StartupError || error instanceof ApiError ? error : asDiskFull(error);
  console.error(refusal?.message ?? error);
  process.exitCode = 1;
}
