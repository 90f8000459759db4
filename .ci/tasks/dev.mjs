import { install, scriptOf, startNode } from './toolchain.mjs';

install();
startNode([scriptOf('tsx'), 'watch', 'server/cli/parapet.ts', 'serve', ...process.argv.slice(2)]);
startNode([scriptOf('vite'), '--clearScreen', 'false']);
