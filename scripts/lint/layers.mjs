import { dirname, relative, resolve, sep } from 'node:path';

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
const ROOT = resolve(import.meta.dirname, '../..');

/**
 * Says where a file lies. In a game, `part` is the file or folder at its top, such as `rules`.
 * A folder of `examples` is a game too, and its `index.ts` is its entry.
 */
function locate(filename) {
  const path = relative(ROOT, filename)
    .replaceAll(sep, '/')
    .replace(/\.[jt]s$/, '');
  if (/^(src\/[^/]+|examples\/[^/]+\/index)$/.test(path))
    return { path, layer: 'an entry', depth: -1 };
  const [, game, part] = /^((?:src\/games|examples)\/[^/]+)\/([^/]+)/.exec(path) ?? [];
  const layer = game ? 'games' : path.replace(/^src\//, '').split('/')[0];
  return { path, layer, depth: LAYERS.indexOf(layer), game, part };
}

function packageFault(from, name, isType) {
  if (from.game) return `A game gets ${name} from the kit, or not at all.`;
  // The build copies these into its output, so that the package depends on none of them.
  if (from.path === 'src/wrappers/room/libraries') return;
  const mayUseLit = from.depth < LAYERS.indexOf('session');
  const isAllowed = /^lit($|\/)/.test(name) ? mayUseLit : isType;
  if (!isAllowed) return `${from.layer} may not import ${name}.`;
}

function gameFault(from, to) {
  const isOwn = to.game === from.game;
  if (from.part === 'rules') {
    if (isOwn ? to.part === 'rules' : to.path === 'src/kit/rules') return;
    return 'Released rules never change, so they import only their own rules and kit/rules.js.';
  }
  if (isOwn) {
    if (from.part === 'assist' && to.part === 'view') return 'assist/ never imports view/.';
  } else if (to.game) {
    return 'Games never import each other: move what they share to the kit.';
  } else if (!/^src\/kit\/(rules|view)$/.test(to.path)) {
    return 'A game imports only its own folder, kit/rules.js and kit/view.js.';
  }
}

function fileFault(from, to) {
  const isOutside = to.depth < 0 && to.layer !== 'an entry';
  if (isOutside || to.depth < from.depth) {
    return `Imports point down only: ${from.layer} may not import from ${to.layer}.`;
  }
  if (from.game) return gameFault(from, to);
}

/** An ESLint rule: imports point down the layers only, and a game sees nothing but the kit. */
export const layers = {
  meta: { type: 'problem', schema: [] },
  create(context) {
    const from = locate(context.filename);
    const check = ({ source, importKind }) => {
      const name = source?.value;
      if (typeof name !== 'string') return;
      const isType = importKind === 'type';
      const message = name.startsWith('.')
        ? fileFault(from, locate(resolve(dirname(context.filename), name)))
        : packageFault(from, name, isType);
      if (message) context.report({ node: source, message });
    };
    return {
      ImportDeclaration: check,
      ImportExpression: check,
      ExportAllDeclaration: check,
      ExportNamedDeclaration: check,
    };
  },
};
