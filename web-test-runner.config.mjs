import { fileURLToPath } from 'node:url';
import { esbuildPlugin } from '@web/dev-server-esbuild';
import { register } from 'tsx/esm/api';

register();
const { exampleGame, hotlinkGuard, launcher, remoteCommands, secondOrigin } =
  await import('./test/support/node/runner.ts');
const { freePort } = await import('./scripts/static-server.ts');

/** With `BUILD=auto`, the conformance suite loads the games through `dist/auto.js`. */
const isAuto = process.env.BUILD === 'auto';

export default {
  files: isAuto ? 'test/conformance/*.test.ts' : 'test/**/*.test.ts',
  hostname: '127.0.0.1',
  port: await freePort(),
  // Real input goes to one page at a time.
  concurrency: 1,
  browsers: [launcher()],
  nodeResolve: { exportConditions: ['browser', 'production'] },
  plugins: [
    esbuildPlugin({
      ts: true,
      target: 'esnext',
      tsconfig: fileURLToPath(new URL('tsconfig.json', import.meta.url)),
    }),
    remoteCommands(),
    secondOrigin(),
    hotlinkGuard(),
    exampleGame(),
  ],
  // Without a <head>, the runner puts its own script before the doctype, which means quirks mode.
  testRunnerHtml: (framework) => `<!doctype html>
    <html lang="en">
      <head>
        <meta charset="utf-8" /><title>Playtags tests</title>
        ${isAuto ? `<script>globalThis.PLAYTAGS_BUILD = 'auto';</script>` : ''}
      </head>
      <body style="margin: 0"><script type="module" src="${framework}"></script></body>
    </html>`,
  filterBrowserLogs: ({ args }) => !String(args[0]).startsWith('Lit is in dev mode'),
  testFramework: { config: { timeout: 120_000, grep: process.env.GREP } },
  browserStartTimeout: 180_000,
  testsStartTimeout: 180_000,
  testsFinishTimeout: 1_200_000,
};
