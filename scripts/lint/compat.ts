/** Finds what the oldest browsers that we claim do not have, by MDN's compatibility data. */
import { createRequire } from 'node:module';
import type { CompatData, Identifier } from '@mdn/browser-compat-data';
import postcss, { type Declaration } from 'postcss';
import ts from 'typescript';

const data = createRequire(import.meta.url)('@mdn/browser-compat-data') as CompatData;

/** The README states these too. */
export const OLDEST = { safari: 16.4, safari_ios: 16.4, chrome: 120, firefox: 121 };

/** What a browser may lack, and why no harm is done. */
const HARMLESS: Record<string, string> = {
  cursor: 'An iPhone has no mouse.',
  resize: 'An iPhone resizes nothing.',
  'forced-color-adjust': 'Safari forces no colours.',
  'CanvasRenderingContext2D.imageSmoothingQuality': 'Pictures are scaled a little less smoothly.',
  'HTMLElement.popover': 'It is only set, and a fixed position stands in for it.',
};

type Feature = Identifier | undefined;

/** The browsers that lack a feature. With `prefixed`, its `-webkit-` form counts too. */
function lacking(feature: Feature, prefixed = false): string[] {
  const support = feature?.__compat?.support;
  const has = ([browser, oldest]: [string, number]): boolean =>
    [support![browser as keyof typeof OLDEST] ?? []].flat().some((entry) => {
      const versionOf = (text: unknown): number => parseFloat(`${text}`.replace('≤', ''));
      const isPlain = !entry.flags && !entry.alternative_name && (!entry.prefix || prefixed);
      const isGone = versionOf(entry.version_removed) <= oldest;
      return isPlain && !isGone && versionOf(entry.version_added) <= oldest;
    });
  return support
    ? Object.entries(OLDEST).flatMap((entry) => (has(entry) ? [] : entry.join(' ')))
    : [];
}

function fault(name: string, feature: Feature, prefixed?: boolean): string[] {
  const browsers = name in HARMLESS ? [] : lacking(feature, prefixed);
  return browsers.length ? [`${name} is not in ${browsers.join(', ')}`] : [];
}

function findIn(tree: Feature, name: string): Feature {
  const branches = Object.entries(tree ?? {}).filter(([key]) => key !== '__compat');
  return tree?.[name] ?? branches.map(([, branch]) => (branch as Identifier)[name]).find(Boolean);
}

function declarationFaults(declaration: Declaration): string[] {
  const { prop, value, parent } = declaration;
  const before = parent!.nodes!.slice(0, parent!.index(declaration)) as Declaration[];
  // An earlier value of the same property is its fallback.
  if (prop.startsWith('-webkit-') || before.some((other) => other.prop === prop)) return [];
  const hasOlderForm = declaration.root().toString().includes('::-webkit-scrollbar');
  if (prop.startsWith('scrollbar-') && hasOlderForm) return [];
  const property: Feature = data.css.properties[prop];
  const prefixed = before.some((other) => other.prop === `-webkit-${prop}`);
  const ownFaults = fault(prop, property, prefixed);
  if (ownFaults.length || prop in HARMLESS) return ownFaults;
  const words = [...value.matchAll(/(?<![\w#-])([a-z][\w-]*)(\()?/g)];
  const units = [...value.matchAll(/\d([a-z]+)\b/g)].map(([, unit]) => unit);
  const hasThickness = prop === 'text-decoration' && /\d/.test(value);
  return [
    ...words.flatMap(([, word, isCall]) =>
      isCall
        ? fault(`${word}()`, findIn(data.css.types, word))
        : fault(`${prop}: ${word}`, property?.[word], prefixed),
    ),
    ...units.flatMap((unit) => fault(unit, data.css.types.length[unit])),
    ...(hasThickness ? fault('a thickness in text-decoration', property.includes_thickness) : []),
  ];
}

export function cssFaults(css: string): string[] {
  const faults: string[] = [];
  postcss.parse(css).walk((node) => {
    if (node.type === 'decl') faults.push(...declarationFaults(node));
    if (node.type === 'atrule') {
      const rule: Feature = data.css['at-rules'][node.name];
      faults.push(...fault(`@${node.name}`, rule));
      for (const [, name] of node.params.matchAll(/\(([a-z-]+)/g)) {
        faults.push(...fault(`@${node.name} (${name})`, rule?.[name]));
      }
    }
    if (node.type !== 'rule') return;
    if (node.parent!.type === 'rule') faults.push(...fault('nesting', data.css.selectors.nesting));
    for (const [name, word] of node.selector.matchAll(/::?([a-z][a-z-]*)/g)) {
      faults.push(...fault(name, data.css.selectors[word]));
    }
  });
  return faults;
}

/** A type's name, and those of all that it extends. */
function lineage(type: ts.Type, checker: ts.TypeChecker): string[] {
  if (type.isUnionOrIntersection()) return type.types.flatMap((part) => lineage(part, checker));
  const { symbol } = checker.getApparentType(type);
  if (!symbol) return [];
  const declared = checker.getDeclaredTypeOfSymbol(symbol);
  const bases = declared.isClassOrInterface() ? checker.getBaseTypes(declared) : [];
  const name = symbol.name.replace(/^Readonly|Constructor$/g, '');
  return [name, ...bases.flatMap((base) => lineage(base, checker))];
}

/** A member or a global that is used with `?.`, or in a `try`, is expected to be missing. */
function useFaults(name: ts.Identifier, program: ts.Program): string[] {
  const checker = program.getTypeChecker();
  const { parent } = name;
  const isMember = ts.isPropertyAccessExpression(parent) && parent.name === name;
  const use = isMember ? parent : name;
  const outer = use.parent as ts.PropertyAccessExpression;
  if ((outer.questionDotToken && outer.expression === use) || ts.isPartOfTypeNode(name)) return [];
  if (ts.findAncestor(name, (node) => ts.isBlock(node) && ts.isTryStatement(node.parent)))
    return [];
  const source = checker.getSymbolAtLocation(name)?.declarations?.[0]?.getSourceFile();
  if (!source || !program.isSourceFileDefaultLibrary(source)) return [];
  const [apis, { builtins }] = [data.api, data.javascript];
  if (!isMember) {
    return fault(name.text, apis[name.text] ?? builtins[name.text] ?? apis.Window[name.text]);
  }
  const owners = lineage(checker.getTypeAtLocation(parent.expression), checker);
  for (const owner of [parent.expression.getText(), ...owners]) {
    const tree: Feature = apis[owner] ?? builtins[owner];
    const member = tree?.[name.text] ?? tree?.[`${name.text}_static`];
    if (member) return fault(`${owner}.${name.text}`, member);
  }
  return [];
}

/** The faults of a file's code and of its `css` templates, each with its line. */
export function sourceFaults(file: ts.SourceFile, program: ts.Program): string[] {
  const faults: string[] = [];
  const visit = (node: ts.Node): void => {
    const isStyles = ts.isTaggedTemplateExpression(node) && node.tag.getText() === 'css';
    const found = isStyles
      ? cssFaults(
          node.template
            .getText()
            .slice(1, -1)
            .replace(/\$\{[^}]*\}/g, '0'),
        )
      : ts.isIdentifier(node)
        ? useFaults(node, program)
        : [];
    const line = (): number => file.getLineAndCharacterOfPosition(node.getStart()).line + 1;
    faults.push(...found.map((text) => `${line()}: ${text}`));
    ts.forEachChild(node, visit);
  };
  visit(file);
  return faults;
}
