/** The files of `dist/`: as built, or drafts of those asked for once the source is newer. */
import { readFileSync } from 'node:fs';
import { posix } from 'node:path';
import { type OutputOptions, type Plugin, type RollupOptions, rollup } from 'rollup';
import configs from '../../rollup.config.mjs';
import { sourcePath } from '../project.js';
import { type Files, readFolder } from '../site/downloads.js';
import { changedAt, untilChanged } from './until-changed.js';

type Config = RollupOptions & { output: OutputOptions; plugins: Plugin[] };

const INPUTS = ['src', 'scripts/build', 'rollup.config.mjs', 'package-lock.json', 'tsconfig.json'];

/** Making a script small takes half of its time. Without that, it can be read in the browser too. */
const CONFIGS = (configs as Config[]).map((config) => ({
  ...config,
  treeshake: config.output.format === 'iife' ? false : config.treeshake,
  plugins: config.plugins.filter(({ name }) => name !== 'minify'),
}));

/** The build writes the modules first and the style sheet last. */
const built = untilChanged([...INPUTS, 'dist/playtags.css'], () => {
  const [began, ended] = [changedAt(['dist/modules']), changedAt(['dist/playtags.css'])];
  return changedAt(INPUTS) < began && began <= ended ? readFolder('dist') : undefined;
});

const made = untilChanged(['src'], () => new Map<Config, Promise<Files>>());
/** One bundle at a time, in order, as `rollup -c` makes them: `auto.js` names those before it. */
let queue: Promise<unknown> = Promise.resolve();

async function generate(config: Config): Promise<Files> {
  const bundle = await rollup(config);
  config.cache = bundle.cache;
  const { output } = await bundle.generate(config.output).finally(() => bundle.close());
  const folder = config.output.dir ?? posix.dirname(config.output.file!);
  return Object.fromEntries(
    output.map((file) => [
      posix.relative('dist', `${folder}/${file.fileName}`),
      file.type === 'chunk' ? file.code : file.source,
    ]),
  );
}

async function filesOf(wanted: Config[]): Promise<Files> {
  const outputs = made();
  for (const config of wanted) {
    if (outputs.has(config)) continue;
    const files = queue.then(() => generate(config));
    outputs.set(config, files);
    queue = files.catch(() => {});
  }
  return Object.assign({}, ...(await Promise.all(wanted.map((config) => outputs.get(config)))));
}

/** Every file, by its path from `dist/`. */
export const wholeDist = async (): Promise<Files> => built() ?? filesOf(CONFIGS);

/** One file, by its path from `dist/`. */
export async function distFile(path: string): Promise<Files[string] | undefined> {
  if (path === 'playtags.css') return readFileSync(sourcePath(path));
  const wanted = CONFIGS.filter(({ output: { file, dir } }) =>
    path === 'auto.js'
      ? (file ?? dir)!.startsWith('dist/auto')
      : file === `dist/${path}` || `dist/${path}`.startsWith(`${dir}/`),
  );
  return (built() ?? (await filesOf(wanted)))[path];
}
