// What each script may weigh, gzipped, in kB. Raise a figure only for something that is worth it.
const WITH_AUTO = {
  'angel-jumper': 73,
  'jigsaw-board': 86,
  'sliding-puzzle': 64,
  'snake-game': 73,
  'tile-puzzle': 68,
};
const CLASSIC = { playtags: 194 };

export default [
  ...Object.entries(WITH_AUTO).map(([tag, limit]) => ({
    name: `<${tag}> with auto.js`,
    path: ['dist/auto.js', `dist/auto/${tag}/game-*.js`],
    limit,
  })),
  ...Object.entries(CLASSIC).map(([name, limit]) => ({ name, path: `dist/${name}.js`, limit })),
].map((entry) => ({ ...entry, gzip: true, limit: `${entry.limit} kB` }));
