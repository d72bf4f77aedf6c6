import { fileURLToPath } from 'node:url';
import { esbuildPlugin } from '@web/dev-server-esbuild';
import { register } from 'tsx/esm/api';

register();
const { exampleGame, heldImports, hotlinkGuard, launcher, remoteCommands, secondOrigin } =
  await import('./test/support/node/runner.ts');
const { freePort } = await import('./scripts/static-server.ts');

const games = JSON.stringify(process.env.GAMES?.match(/[a-z-]+/g));

// Without a <head>, the runner puts its own script before the doctype, which means quirks mode.
const page = (head) => (framework) => `<!doctype html>
  <html lang="en">
    <head>
      <meta charset="utf-8" /><title>Playtags tests</title>
      <script>globalThis.PLAYTAGS_GAMES = ${games};</script>${head}
    </head>
    <body style="margin: 0"><script type="module" src="${framework}"></script></body>
  </html>`;

/** Has the conformance suite load the games through `dist/auto.js`. */
const WITH_AUTO = {
  files: 'test/conformance/*.test.ts',
  testRunnerHtml: page(`<script>globalThis.PLAYTAGS_BUILD = 'auto';</script>`),
};

/** The files that a late part could break. Layout and input are the same code in every build. */
export const AUTO_GROUP = {
  ...WITH_AUTO,
  name: 'auto',
  files:
    'test/conformance/{attributes,guest-life,guest-loading,monkey,phases,pictures,questions,records,remembering}.test.ts',
};

export default {
  files: 'test/**/*.test.ts',
  testRunnerHtml: page(''),
  ...(process.env.BUILD === 'auto' && WITH_AUTO),
  hostname: '127.0.0.1',
  port: await freePort(),
  // Real input goes to one page at a time.
  concurrency: 1,
  browsers: [launcher()],
  nodeResolve: { exportConditions: ['browser', 'production'] },
  // As on a CDN: a sandboxed frame has no origin, so it may load `auto.js` only with this.
  middleware: [
    (context, next) => {
      if (context.path.startsWith('/dist/')) context.set('access-control-allow-origin', '*');
      return next();
    },
  ],
  plugins: [
    esbuildPlugin({
      ts: true,
      target: 'esnext',
      tsconfig: fileURLToPath(new URL('tsconfig.json', import.meta.url)),
    }),
    heldImports(),
    remoteCommands(),
    secondOrigin(),
    hotlinkGuard(),
    exampleGame(),
  ],
  filterBrowserLogs: ({ args }) => !String(args[0]).startsWith('Lit is in dev mode'),
  testFramework: { config: { timeout: 120_000, grep: process.env.GREP } },
  browserStartTimeout: 180_000,
  testsStartTimeout: 180_000,
  testsFinishTimeout: 1_200_000,
};
