// In a checkout the worker is TypeScript, and a thread does not inherit the loader.
// Bundling it starts the thread sooner than a loader of its own would.
import { fileURLToPath } from 'node:url';
import { build, stop } from 'esbuild';

const { outputFiles } = await build({
  entryPoints: [fileURLToPath(new URL('worker.ts', import.meta.url))],
  bundle: true,
  write: false,
  platform: 'node',
  format: 'esm',
  // Stack traces then give this name, and not the whole data: URL.
  footer: { js: '//# sourceURL=worker.js' },
});
await stop();
const code = Buffer.from(outputFiles[0].contents).toString('base64');
export default (await import(`data:text/javascript;base64,${code}`)).default;
