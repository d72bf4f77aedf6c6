import type { Plugin } from 'rollup';

interface Node {
  type?: string;
  start: number;
  end: number;
  kind?: string;
  name?: string;
}

/**
 * Makes a bundle repeat itself more, before Terser, so that it compresses better. Each class
 * numbers its private members from zero, where Terser would give each name in the bundle its own.
 * `const` becomes `let`, so that declarations merge; the compiler has checked them already.
 */
export const compressible: Plugin = {
  name: 'compressible',
  renderChunk(code) {
    const edits = new Map<number, [end: number, text: string]>();
    const visit = (node: Node, privateNames?: string[]): void => {
      if (node.type === 'ClassBody') privateNames ??= [];
      if (node.kind === 'const') edits.set(node.start, [node.start + 'const'.length, 'let']);
      if (node.type === 'PrivateIdentifier') {
        if (!privateNames!.includes(node.name!)) privateNames!.push(node.name!);
        edits.set(node.start, [node.end, `#p${privateNames!.indexOf(node.name!)}`]);
      }
      for (const child of Object.values(node)) {
        if (child && typeof child === 'object') visit(child, privateNames);
      }
    };
    visit(this.parse(code));
    let position = 0;
    let result = '';
    for (const [start, [end, text]] of [...edits].sort(([a], [b]) => a - b)) {
      result += code.slice(position, start) + text;
      position = end;
    }
    return result + code.slice(position);
  },
};
