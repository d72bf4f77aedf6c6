/**
 * The entry of a script. Importing a module for its effects alone drops its exports, and so any global.
 *
 * gzip finds repeats only within 32 kB, so the entry first imports every module, kind by kind. Each
 * still runs after what it imports, and the tags are still defined last.
 */
import { posix } from 'node:path';
import type { Plugin, PluginContext } from 'rollup';
import { sourcePath } from '../project.js';

/** A module is of the first kind that its path matches. This order was the smallest of those tried. */
const KINDS = [
  /strings/,
  /node_modules/,
  /^platform/,
  /^engine/,
  /rules\//,
  /^kit/,
  /art\/|paint/,
  /assist\//,
  /^games(?!.*input)/,
  /^games/,
  /^wrappers/,
  /^ui/,
  /^features/,
  /^host/,
];

const kindOf = (id: string): number =>
  KINDS.findIndex((kind) => kind.test(posix.relative(sourcePath(''), id)));

/** All that `entry` imports, however indirectly, but for optional parts that are fetched. */
async function importsOf(context: PluginContext, entry: string): Promise<string[]> {
  const found = new Set<string>();
  const visit = async (id: string): Promise<void> => {
    if (found.has(id)) return;
    found.add(id);
    const { importedIds } = await context.load({ id, resolveDependencies: true });
    await Promise.all(importedIds.map(visit));
  };
  await visit(entry);
  return [...found].filter((id) => id !== entry);
}

export const scriptEntry = (entry: string): Plugin => ({
  name: 'script-entry',
  resolveId: (source) => (source === 'script' ? '\0script' : null),
  async load(id) {
    if (id !== '\0script') return null;
    const path = sourcePath(`${entry}.ts`);
    const modules = (await importsOf(this, path)).filter((module) => kindOf(module) >= 0);
    modules.sort().sort((a, b) => kindOf(a) - kindOf(b));
    return [...modules, path].map((module) => `import ${JSON.stringify(module)};`).join('\n');
  },
});
