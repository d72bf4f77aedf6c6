/** Describes one element class in the Custom Elements Manifest format, from its types and JSDoc. */
import { relative } from 'node:path';
import ts from 'typescript';
import { type Fields, attributeName } from '../../src/engine/field.js';
import { isOurs, isPublic } from '../program.js';
import { ROOT } from '../root.js';

/** The class at run time, which knows its attributes and how each one is read. */
interface ElementClass {
  fields: Fields;
  observedAttributes: string[];
}

interface Entry {
  name: string;
  description: string;
  type?: { text: string };
}

export function modulePath(sourceFile: string): string {
  return relative(ROOT, sourceFile)
    .replaceAll('\\', '/')
    .replace(/^src(.*)\.ts$/, 'dist/modules$1.js');
}

const oneLine = (text: string): string => text.replace(/\s+/g, ' ').trim();

/** The host, the kind of game and the class itself: whatever of ours may carry its JSDoc tags. */
function lineage(checker: ts.TypeChecker, symbol: ts.Symbol): ts.Symbol[] {
  const [base] = checker.getDeclaredTypeOfSymbol(symbol).getBaseTypes()!;
  const bases = base.isIntersection() ? base.types : [base];
  return [...bases.map((type) => type.symbol), symbol];
}

/** Reads tags of the form `@fires {Type} name - Description`. A later one wins. */
function tagged(classes: ts.Symbol[], tagName: string): Entry[] {
  const entries = new Map<string, Entry>();
  for (const tag of classes.flatMap((symbol) => ts.getJSDocTags(symbol.declarations![0]))) {
    if (tag.tagName.text !== tagName) continue;
    const comment = oneLine(ts.getTextOfJSDocComment(tag.comment) ?? '');
    const parts = /^(?:\{(.*)\} )?(\S+) - (.+)$/.exec(comment);
    if (!parts)
      throw new Error(`"@${tagName} ${comment}" is not in the form "name - Description".`);
    const [, text, name, description] = parts;
    entries.set(name, { name, ...(text && { type: { text } }), description });
  }
  return [...entries.values()];
}

export function describeElement(
  checker: ts.TypeChecker,
  symbol: ts.Symbol,
  tagName: string,
  element: ElementClass,
) {
  const classes = lineage(checker, symbol);
  const typeOf = (type: ts.Type): { text: string } => ({
    text: checker.typeToString(
      type,
      undefined,
      ts.TypeFormatFlags.NoTruncation | ts.TypeFormatFlags.UseSingleQuotesForStringLiteralType,
    ),
  });
  const describe = (documented: ts.Symbol): string => {
    const text = oneLine(ts.displayPartsToString(documented.getDocumentationComment(checker)));
    if (!text) throw new Error(`${symbol.name}: ${documented.name} is public, but has no JSDoc.`);
    return text;
  };

  function describeMember(member: ts.Symbol) {
    const { name } = member;
    const type = checker.getTypeOfSymbol(member);
    const description = describe(member);
    if (member.flags & ts.SymbolFlags.Method) {
      const [signature] = type.getCallSignatures();
      const parameters = signature.parameters.map((parameter) => ({
        name: parameter.name,
        type: typeOf(checker.getTypeOfSymbol(parameter)),
        ...(checker.isOptionalParameter(parameter.valueDeclaration as ts.ParameterDeclaration) && {
          optional: true,
        }),
      }));
      return {
        kind: 'method',
        name,
        description,
        parameters,
        return: { type: typeOf(signature.getReturnType()) },
      };
    }
    const field = element.fields[name];
    const attribute = attributeName(name);
    const isReadonly =
      member.flags & ts.SymbolFlags.GetAccessor && !(member.flags & ts.SymbolFlags.SetAccessor);
    return {
      kind: 'field',
      name,
      description,
      type: typeOf(type),
      ...(isReadonly && { readonly: true }),
      ...(field && { default: JSON.stringify(field.fallback), accepts: field.accepts }),
      ...(element.observedAttributes.includes(attribute) && { attribute }),
    };
  }

  // addEventListener's overloads only add types, and Lit's own members are not ours to describe.
  const isOwn = ({ name, declarations = [] }: ts.Symbol): boolean =>
    !name.endsWith('EventListener') && declarations.some(isOurs);
  const members = checker
    .getDeclaredTypeOfSymbol(symbol)
    .getProperties()
    .filter((member) => isOwn(member) && isPublic(member))
    .map(describeMember);

  const untyped = Object.keys(element.fields).find((name) => !members.some((m) => m.name === name));
  if (untyped) throw new Error(`${symbol.name}: ${untyped} is an option, but has no type.`);

  // `accepts`, `words` and `bare` are our own additions to the format.
  const attributes = members.flatMap((member) => {
    if (!('attribute' in member)) return [];
    const { attribute: name, name: fieldName, description, type, accepts } = member;
    const { words, bare } = element.fields[fieldName];
    return { name, fieldName, description, type, default: member.default, accepts, words, bare };
  });

  return {
    kind: 'class',
    customElement: true,
    name: symbol.name,
    tagName,
    description: describe(symbol),
    superclass: { name: 'LitElement', package: 'lit' },
    attributes,
    members,
    events: tagged(classes, 'fires'),
    slots: tagged(classes, 'slot'),
    cssParts: tagged(classes, 'csspart'),
    cssProperties: tagged(classes, 'cssprop'),
  };
}
