// What each script may weigh, gzipped, in kB. Raise a figure only for something that is worth it.
// These are the present sizes: the targets, which are lower, are in test/bench/sizes.bench.ts.
const WITH_AUTO = {
  'angel-jumper': 70,
  'jigsaw-board': 88.5,
  'sliding-puzzle': 66,
  'snake-game': 74.5,
  'tile-puzzle': 70.5,
};
const CLASSIC = { playtags: 234 };

export default [
  ...Object.entries(WITH_AUTO).map(([tag, limit]) => ({
    name: `<${tag}> with auto.js`,
    path: ['dist/auto.js', `dist/auto/${tag}/game-*.js`],
    limit,
  })),
  ...Object.entries(CLASSIC).map(([name, limit]) => ({ name, path: `dist/${name}.js`, limit })),
].map((entry) => ({ ...entry, gzip: true, limit: `${entry.limit} kB` }));
