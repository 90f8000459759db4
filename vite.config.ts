import { fileURLToPath } from 'node:url';
import react from '@vitejs/plugin-react';
import { defineConfig, type ViteUserConfig } from 'vitest/config';

/** Anything below a folder that is not Vite's own is the API's, unless a page is being opened. */
const API_PATHS = '^/(?!@|node_modules/)[\\w-]+/';

const server: ViteUserConfig = {
  build: {
    ssr: true,
    rolldownOptions: {
      // The worker and the console are found by their place beside the code, so it all stays in one folder.
      output: { chunkFileNames: '[name]-[hash].js' },
      input: [
        'server/cli/parapet.ts',
        'server/app/library.ts',
        'server/live-query/sql/sql-worker.js',
      ],
    },
    outDir: 'dist/server',
    target: 'node20',
    sourcemap: true,
  },
};

const browser: ViteUserConfig = {
  root: 'ui/shell',
  plugins: [react()],
  resolve: {
    // Its `browser` field names files that the package does not hold.
    alias: { '@xstate/test': fileURLToPath(import.meta.resolve('@xstate/test')) },
  },
  // The server puts each response's own nonce in place of this one.
  html: { cspNonce: '__NONCE__' },
  build: {
    outDir: '../../dist/console',
    emptyOutDir: true,
    assetsDir: 'static',
    // What most pages share goes in one file. A first visit otherwise waits on dozens of small ones.
    rolldownOptions: {
      output: { codeSplitting: { groups: [{ name: 'common', minShareCount: 24 }] } },
    },
    // The diagram's layout engine is large, and only the visualiser loads it.
    chunkSizeWarningLimit: 2500,
  },
  server: {
    host: '127.0.0.1',
    port: 4781,
    proxy: {
      [API_PATHS]: {
        target: 'http://127.0.0.1:4780',
        bypass: ({ headers, url }) => (headers.accept?.includes('text/html') ? url : undefined),
      },
    },
  },
};

const tests: ViteUserConfig = {
  test: {
    // Sharing modules between files saves loading the route table again for each.
    isolate: false,
    testTimeout: 60_000,
    hookTimeout: 60_000,
    projects: [
      {
        extends: true,
        test: {
          name: 'quick',
          include: ['{api,machines,ui,server,model-tests}/**/*.test.ts'],
          exclude: ['**/*.{built,crash,services,opensearch}.test.ts'],
          // By default a core is left free, which suits only tests that start other programs.
          maxWorkers: '100%',
          sequence: { groupOrder: 1 },
        },
      },
      {
        extends: true,
        // The built server is killed, stopped and starved of disk.
        test: {
          name: 'crash',
          include: ['{server,model-tests}/**/*.crash.test.ts'],
          testTimeout: 900_000,
        },
      },
      // Against real storage servers, which `npm run test:services` installs.
      { extends: true, test: { name: 'services', include: ['server/**/*.services.test.ts'] } },
      {
        extends: true,
        test: {
          // The telemetry store's contract, and the areas that lean on it most, on the other engine.
          name: 'opensearch',
          include: [
            'server/telemetry/{engines,grouping}.test.ts',
            'server/{investigate,binaries,sigma,watchlists}/*.test.ts',
            'server/**/*.opensearch.test.ts',
          ],
          globalSetup: 'server/telemetry/opensearch/test-node.ts',
          testTimeout: 180_000,
          hookTimeout: 180_000,
        },
      },
      {
        extends: true,
        test: {
          // These run the built package, most of them through a browser.
          name: 'built',
          include: ['{server,model-tests}/**/*.built.test.ts'],
          globalSetup: 'model-tests/kit/browser/demo-folder.ts',
          testTimeout: 180_000,
          expect: { poll: { timeout: 20_000 } },
        },
      },
    ],
  },
};

export default defineConfig(({ mode }) => {
  if (mode === 'test') return tests;
  return mode === 'server' ? server : browser;
});
