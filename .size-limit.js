// What each script may weigh, gzipped, in kB. Raise a figure only for something that is worth it.
const WITH_AUTO = {
  'angel-jumper': 74,
  'jigsaw-board': 90,
  'sliding-puzzle': 68,
  'snake-game': 76,
  'tile-puzzle': 72,
};
const CLASSIC = { playtags: 241 };

export default [
  ...Object.entries(WITH_AUTO).map(([tag, limit]) => ({
    name: `<${tag}> with auto.js`,
    path: ['dist/auto.js', `dist/auto/${tag}/game-*.js`],
    limit,
  })),
  ...Object.entries(CLASSIC).map(([name, limit]) => ({ name, path: `dist/${name}.js`, limit })),
].map((entry) => ({ ...entry, gzip: true, limit: `${entry.limit} kB` }));
