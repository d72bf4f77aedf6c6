import { dirname, relative, resolve, sep } from 'node:path';

/** The folders of `src`, from the top down. The entries, which lie in `src` itself, are above all. */
const LAYERS = ['games', 'element', 'controllers', 'core', 'locales'];
const SOURCE = resolve(import.meta.dirname, '../../src');

function locate(path) {
  const [layer, game] = relative(SOURCE, path).split(sep);
  return { depth: game ? LAYERS.indexOf(layer) : -1, layer: game ? layer : 'an entry', game };
}

/** An ESLint rule: imports point down the layers only, and games never import each other. */
export const layers = {
  meta: { type: 'problem', schema: [] },
  create(context) {
    const from = locate(context.filename);
    const check = ({ source, importKind }) => {
      const name = source?.value;
      if (typeof name !== 'string') return;
      const report = (message) => context.report({ node: source, message });
      if (!name.startsWith('.')) {
        const mayUseLit = from.depth < LAYERS.indexOf('core');
        const isAllowed = /^lit($|\/)/.test(name) ? mayUseLit : importKind === 'type';
        if (!isAllowed) report(`${from.layer} may not import ${name}.`);
        return;
      }
      const to = locate(resolve(dirname(context.filename), name));
      if (to.layer === '..' || to.depth < from.depth) {
        report(`Imports point down only: ${from.layer} may not import from ${to.layer}.`);
      } else if (from.layer === 'games' && to.layer === 'games' && from.game !== to.game) {
        report('Games never import each other: move what they share to a lower layer.');
      }
    };
    return {
      ImportDeclaration: check,
      ImportExpression: check,
      ExportAllDeclaration: check,
      ExportNamedDeclaration: check,
    };
  },
};
