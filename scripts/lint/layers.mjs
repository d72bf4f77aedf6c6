/** For dependency-cruiser: imports point down the layers only, and a game sees nothing but the kit. */

/** The folders of `src`, from the top down. The entries, which lie in `src` itself, are above all. */
const LAYERS = [
  'games',
  'wrappers',
  'kit',
  'host',
  'features',
  'ui',
  'platform',
  'session',
  'engine',
  'locales',
];

const layersFrom = (top) => `^src/(${LAYERS.slice(LAYERS.indexOf(top)).join('|')})/`;

/** A folder of `examples` is a game too, and its `index.ts` is its entry. In `to`, `$1` is this folder. */
const GAME = '^(src/games/[^/]+|examples/[^/]+)/';
const ENTRY = '^(src/[^/]+|examples/[^/]+/index\\.ts)$';
/** A part of a game is a folder or a single file. */
const part = (name) => `${name}(/|\\.ts$)`;

const LIT = '(^|node_modules/)lit($|/)';
const FILE = { dependencyTypes: ['local'] };
const PACKAGE = { dependencyTypesNot: ['local'] };

const rule = (name, comment, from, to) => ({ name, comment, severity: 'error', from, to });

export default {
  forbidden: [
    rule(
      'only-source',
      'The source imports only entries and the folders in LAYERS.',
      {},
      { ...FILE, pathNot: [ENTRY, GAME, layersFrom('games')] },
    ),
    ...LAYERS.slice(1).map((layer) =>
      rule(
        'point-down',
        `Imports point down only: ${layer} may not import from above it.`,
        { path: `^src/${layer}/` },
        { ...FILE, pathNot: layersFrom(layer) },
      ),
    ),
    rule(
      'game-sees-kit',
      'A game imports only its own folder, kit/rules.js and kit/view.js. What games share goes in the kit.',
      { path: GAME, pathNot: ENTRY },
      { ...FILE, pathNot: ['^$1/', '^src/kit/(rules|view)\\.ts$'] },
    ),
    rule(
      'game-below-entry',
      'Imports point down only: a game may not import its entry.',
      { path: GAME, pathNot: ENTRY },
      { path: '^examples/[^/]+/index\\.ts$' },
    ),
    rule(
      'frozen-rules',
      'Released rules never change, so they import only their own rules and kit/rules.js.',
      { path: GAME + part('rules') },
      { ...FILE, pathNot: [`^$1/${part('rules')}`, '^src/kit/rules\\.ts$'] },
    ),
    rule(
      'assist-without-view',
      'assist/ never imports view/.',
      { path: GAME + part('assist') },
      { path: `^$1/${part('view')}` },
    ),
    rule(
      'game-without-packages',
      'A game gets a package from the kit, or not at all.',
      { path: GAME, pathNot: ENTRY },
      { ...PACKAGE, pathNot: LIT },
    ),
    rule(
      'no-lit',
      'Games and examples never see Lit, and the session and all below it have no DOM.',
      { path: [GAME, layersFrom('session')] },
      { path: LIT },
    ),
    rule(
      'only-lit',
      'The package depends on Lit alone. Of any other, import only types.',
      // The build copies these into its output.
      { pathNot: '^src/wrappers/(room/|)libraries\\.ts$' },
      { dependencyTypesNot: ['local', 'type-only'], pathNot: LIT },
    ),
  ],
  options: {
    tsPreCompilationDeps: true,
    doNotFollow: { path: '^(?!src/|examples/)' },
    enhancedResolveOptions: { exportsFields: ['exports'], conditionNames: ['import', 'default'] },
  },
};
