/** Gives Rollup the source as JavaScript, and the package its types. `npm run lint` checks them. */
import { existsSync, readFileSync } from 'node:fs';
import { join, posix } from 'node:path';
import { build, transform } from 'esbuild';
import type { Plugin } from 'rollup';
import { sourcePath } from '../project.js';
import { ROOT } from '../root.js';
import { cached } from './cached.js';

const tsconfigRaw = readFileSync(join(ROOT, 'tsconfig.json'), 'utf8');

/** The wrappers' libraries are copied in, so that the package depends on none of them. */
const LIBRARIES = ['wrappers/libraries.ts', 'wrappers/room/libraries.ts'].map((path) =>
  sourcePath(path),
);

async function toJavaScript(code: string, id: string): Promise<string> {
  const options = { format: 'esm', target: 'es2022', charset: 'utf8' } as const;
  if (LIBRARIES.includes(id)) {
    const bundle = await build({ ...options, entryPoints: [id], bundle: true, write: false });
    return bundle.outputFiles[0].text;
  }
  return (await transform(code, { ...options, loader: 'ts', sourcefile: id, tsconfigRaw })).code;
}

const compileOnce = cached(toJavaScript);

export const compile: Plugin = {
  name: 'compile',
  resolveId(source, importer) {
    if (source.endsWith('.ts')) return source;
    if (!source.startsWith('.') || !importer?.endsWith('.ts')) return null;
    const id = posix.join(importer, '..', source.replace(/\.js$/, '.ts'));
    return existsSync(id) ? id : null;
  },
  transform: (code, id) => (id.endsWith('.ts') ? compileOnce(code, id) : null),
};

export const declarations: Plugin = {
  name: 'declarations',
  async generateBundle() {
    // The compiler takes a second to load, and `npm start` seldom needs it.
    const { createProgram } = await import('../program.js');
    const options = { noEmit: false, noCheck: true, declaration: true, emitDeclarationOnly: true };
    createProgram(options).emit(undefined, (path, source) =>
      this.emitFile({ type: 'asset', fileName: posix.relative(sourcePath(''), path), source }),
    );
  },
};
