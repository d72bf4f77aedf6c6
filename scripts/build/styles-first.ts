/** gzip does better where style sheets stand together, and do not part the code on either side of them. */
import type { BlockStatement, Node, Program } from 'estree';
import { walk } from 'estree-walker';
import MagicString from 'magic-string';
import type { RollupAstNode } from 'rollup';
import { parseAst } from 'rollup/parseAst';

/** A sheet with no values depends only on `css`, which as a function is there from the start. */
function isPlainSheet(node: Node): boolean {
  if (node.type !== 'VariableDeclaration') return false;
  return node.declarations.every(
    ({ init }) =>
      init?.type === 'TaggedTemplateExpression' &&
      init.tag.type === 'Identifier' &&
      /^css(\$|$)/.test(init.tag.name) &&
      !init.quasi.expressions.length,
  );
}

/** Moves each such sheet to the start of its block. */
export function withStylesFirst(code: string): string {
  const edited = new MagicString(code);
  walk(parseAst(code), {
    enter(node, parent) {
      if (!isPlainSheet(node)) return;
      if (parent?.type !== 'Program' && parent?.type !== 'BlockStatement') return;
      const body = (parent as Program | BlockStatement).body as RollupAstNode<Node>[];
      const first = body.find((other) => !('directive' in other) && !isPlainSheet(other));
      const { start, end } = node as RollupAstNode<Node>;
      if (first && first.start < start) edited.move(start, end, first.start);
    },
  });
  return edited.toString();
}
