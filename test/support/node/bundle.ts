import { join } from 'node:path';
import { build } from 'esbuild';
import { ROOT } from '../../../scripts/root.js';

/**
 * One source entry, such as `'src/snake-game.ts'`, as an unminified classic script. It takes a
 * fraction of a second, where the real build takes many. `globalName` exposes the entry's exports.
 */
export async function bundleSource(entry: string, globalName?: string): Promise<string> {
  const { outputFiles } = await build({
    absWorkingDir: ROOT,
    entryPoints: [entry],
    nodePaths: [join(ROOT, 'node_modules')],
    tsconfig: join(ROOT, 'tsconfig.json'),
    bundle: true,
    format: 'iife',
    target: 'es2022',
    globalName,
    // The package's "sideEffects" describes dist, not the source.
    ignoreAnnotations: true,
    write: false,
  });
  return outputFiles[0].text;
}
