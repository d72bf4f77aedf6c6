/** Compiles the source once, for every output of the build. */
import { readFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { posix } from 'node:path';
import { buildSync } from 'esbuild';
import type { Plugin } from 'rollup';
import { createProgram, sourcePath } from './project.js';

export interface Compilation {
  /** Serves the compiled modules to Rollup, as `src/**.js`. */
  modules: Plugin;
  /** Adds the type declarations to an output. */
  declarations: Plugin;
}

/** Types are checked by `npm run lint`, not here. */
export function compile(): Compilation {
  const program = createProgram({ noEmit: false, declaration: true, importHelpers: true });
  const files = new Map<string, string>();
  program.emit(undefined, (path, text) => files.set(path, text));

  const helpers = sourcePath('tslib.js');
  const tslib = createRequire(import.meta.url).resolve('tslib/tslib.es6.mjs');
  files.set(helpers, readFileSync(tslib, 'utf8'));

  // The room's libraries are copied in, so that the package depends on none of them.
  const libraries = sourcePath('wrappers/room/libraries.js');
  const { outputFiles } = buildSync({
    stdin: { contents: files.get(libraries)!, resolveDir: sourcePath('') },
    bundle: true,
    format: 'esm',
    target: 'es2022',
    write: false,
  });
  files.set(libraries, outputFiles[0].text);

  return {
    modules: {
      name: 'compiled-modules',
      resolveId(source, importer) {
        if (source === 'tslib') return helpers;
        const id = source.startsWith('.') ? posix.join(importer!, '..', source) : source;
        return files.has(id) ? id : null;
      },
      load: (id) => files.get(id),
    },
    declarations: {
      name: 'declarations',
      generateBundle() {
        for (const [path, source] of files) {
          const fileName = posix.relative(sourcePath(''), path);
          if (path.endsWith('.d.ts')) this.emitFile({ type: 'asset', fileName, source });
        }
      },
    },
  };
}
