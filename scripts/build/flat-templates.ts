/**
 * Sites minify a script again with tools that take a template literal for a plain string, as
 * WordPress's cache plugins do. They take a template within it for code, and remove its spaces.
 */
import type { TemplateLiteral } from 'estree';
import { walk } from 'estree-walker';
import MagicString from 'magic-string';
import type { RollupAstNode } from 'rollup';
import { parseAst } from 'rollup/parseAst';

/** Where a template holds another, `a${inner}` becomes (($$0)=>`a${$$0}`)(inner). */
export function withFlatTemplates(code: string): string {
  const edited = new MagicString(code);
  walk(parseAst(code), {
    // Inner templates are rewritten first.
    leave(node, parent) {
      if (node.type !== 'TemplateLiteral') return;
      const template = node as RollupAstNode<TemplateLiteral>;
      // All are passed, so that they are still evaluated in order.
      const values = template.expressions.map((value) => {
        const { start, end, type } = value as RollupAstNode<typeof value>;
        const source = edited.slice(start, end);
        return type === 'SequenceExpression' ? `(${source})` : source;
      });
      if (!values.some((value) => value.includes('`'))) return;
      const isTagged = parent?.type === 'TaggedTemplateExpression' && parent.quasi === node;
      const { start, end } = isTagged ? (parent as RollupAstNode<typeof parent>) : template;
      const tag = isTagged ? edited.slice(start, template.start) : '';
      const names = values.map((_, at) => `$$${at}`);
      const parts = template.quasis.map(({ value, tail }, at) =>
        tail ? value.raw : `${value.raw}\${${names[at]}}`,
      );
      edited.overwrite(start, end, `((${names})=>${tag}\`${parts.join('')}\`)(${values})`);
    },
  });
  return edited.toString();
}
