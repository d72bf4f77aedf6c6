/**
 * Finds the property names that never leave a bundle, and so may be shortened. The choice goes by
 * name, and any doubt keeps a name. It is kept if it
 * - is a member of any type of the platform or of Lit;
 * - can be reached from an entry's exports through public members;
 * - is a word in a string, as it may be used as a key;
 * - belongs to an object that is indexed, enumerated, or handed over as `unknown` or a dictionary;
 * - is marked `@keep`, or is read where the checker cannot tell from what.
 */
import ts from 'typescript';
import { isOurs, isPublic } from '../project.js';

const OPAQUE = ts.TypeFlags.Any | ts.TypeFlags.Unknown | ts.TypeFlags.NonPrimitive;

function visit(node: ts.Node, visitor: (node: ts.Node) => void): void {
  visitor(node);
  ts.forEachChild(node, (child) => visit(child, visitor));
}

function memberName(node: ts.Node): string | undefined {
  const isMember =
    ts.isClassElement(node) ||
    ts.isTypeElement(node) ||
    ts.isObjectLiteralElementLike(node) ||
    (ts.isParameter(node) && ts.isParameterPropertyDeclaration(node, node.parent));
  const name = isMember ? node.name : undefined;
  return name && (ts.isIdentifier(name) || ts.isStringLiteral(name)) ? name.text : undefined;
}

class Analysis {
  readonly declared = new Set<string>();
  readonly kept = new Set<string>();
  readonly #checker: ts.TypeChecker;
  readonly #exposed = new Set<ts.Type>();

  constructor(checker: ts.TypeChecker) {
    this.#checker = checker;
  }

  /** Keeps every name that the holder of such a value can reach. */
  expose(type: ts.Type | undefined, depth = 0): void {
    // Generic methods can give rise to new types without end.
    if (!type || depth > 24 || this.#exposed.has(type)) return;
    this.#exposed.add(type);
    const checker = this.#checker;
    const inner = (next: ts.Type | undefined): void => this.expose(next, depth + 1);
    if (type.isUnionOrIntersection()) return type.types.forEach(inner);
    if (!(type.flags & ts.TypeFlags.Object)) return inner(checker.getBaseConstraintOfType(type));
    if ((type as ts.ObjectType).objectFlags & ts.ObjectFlags.Reference) {
      checker.getTypeArguments(type as ts.TypeReference).forEach(inner);
    }
    for (const property of type.getProperties()) {
      const isForeign = property.declarations?.every((node) => !isOurs(node));
      if (isForeign || !isPublic(property)) continue;
      this.kept.add(property.name);
      inner(checker.getTypeOfSymbol(property));
    }
    for (const index of checker.getIndexInfosOfType(type)) inner(index.type);
    for (const signature of [...type.getCallSignatures(), ...type.getConstructSignatures()]) {
      for (const parameter of signature.parameters) inner(checker.getTypeOfSymbol(parameter));
      inner(signature.getReturnType());
    }
  }

  exposeExports(file: ts.SourceFile): void {
    const checker = this.#checker;
    const module = checker.getSymbolAtLocation(file);
    for (const name of module ? checker.getExportsOfModule(module) : []) {
      const symbol = name.flags & ts.SymbolFlags.Alias ? checker.getAliasedSymbol(name) : name;
      const isType = symbol.flags & ts.SymbolFlags.Type;
      this.expose(
        isType ? checker.getDeclaredTypeOfSymbol(symbol) : checker.getTypeOfSymbol(symbol),
      );
    }
  }

  inspect(node: ts.Node): void {
    const checker = this.#checker;
    const name = memberName(node);
    if (name) {
      this.declared.add(name);
      const isDecorated = ts.canHaveDecorators(node) && ts.getDecorators(node);
      const isMarked = ts.getJSDocTags(node).some((tag) => tag.tagName.text === 'keep');
      if (isDecorated || isMarked) this.kept.add(name);
    }
    if (ts.isStringLiteralLike(node) || ts.isTemplateLiteralToken(node)) {
      for (const word of node.text.split(/\W+/)) this.kept.add(word);
    } else if (ts.isPropertyAccessExpression(node) && !ts.isPartOfTypeNode(node)) {
      if (!this.#hasMember(node.expression, node.name.text)) this.kept.add(node.name.text);
    } else if (ts.isBindingElement(node) && ts.isObjectBindingPattern(node.parent)) {
      const key = (node.propertyName ?? node.name).getText();
      if (!node.dotDotDotToken && !this.#hasMember(node.parent, key)) this.kept.add(key);
    } else if (ts.isElementAccessExpression(node) || ts.isForInStatement(node)) {
      this.#keepKeys(checker.getTypeAtLocation(node.expression));
    } else if (ts.isTypeOperatorNode(node) && node.operator === ts.SyntaxKind.KeyOfKeyword) {
      this.#keepKeys(checker.getTypeFromTypeNode(node.type));
    }
    if (ts.isCallExpression(node) || ts.isNewExpression(node)) this.#inspectCall(node);
    if (ts.isExpression(node) && !ts.isPartOfTypeNode(node)) {
      this.#inspectHandover(node, checker.getContextualType(node));
    }
  }

  /** A generic function may treat its argument as a dictionary, whatever the caller sees. */
  #inspectCall(call: ts.CallExpression | ts.NewExpression): void {
    const checker = this.#checker;
    const parameters = checker.getResolvedSignature(call)?.getDeclaration()?.parameters;
    const enumerates = /^Object\.(keys|entries)$/.test(call.expression.getText());
    call.arguments?.forEach((argument, index) => {
      if (enumerates) this.#keepKeys(checker.getTypeAtLocation(argument));
      const wanted = parameters?.[index] && checker.getTypeAtLocation(parameters[index]);
      if (wanted?.isTypeParameter()) this.#inspectHandover(argument, wanted.getConstraint());
    });
  }

  #inspectHandover(value: ts.Expression, wanted: ts.Type | undefined): void {
    for (const type of wanted?.isUnion() ? wanted.types : wanted ? [wanted] : []) {
      const item = type.getStringIndexType();
      if ((item ?? type).flags & OPAQUE) this.expose(this.#checker.getTypeAtLocation(value));
      else if (item) this.#keepKeys(this.#checker.getTypeAtLocation(value));
    }
  }

  #keepKeys(type: ts.Type): void {
    for (const member of this.#variants(type).flatMap((variant) => variant.getProperties())) {
      this.kept.add(member.name);
    }
  }

  #hasMember(owner: ts.Node, name: string): boolean {
    const variants = this.#variants(this.#checker.getTypeAtLocation(owner));
    return variants.some((variant) => variant.getProperty(name));
  }

  #variants(type: ts.Type): ts.Type[] {
    const known = this.#checker.getApparentType(type.getNonNullableType());
    return known.isUnion() ? known.types : [known];
  }
}

/** `entries` are the bundled modules whose exports a page can reach. */
export function findInternalNames(program: ts.Program, entries: string[]): Set<string> {
  const analysis = new Analysis(program.getTypeChecker());
  for (const entry of entries) analysis.exposeExports(program.getSourceFile(entry)!);
  for (const file of program.getSourceFiles()) {
    if (isOurs(file)) visit(file, (node) => analysis.inspect(node));
    else visit(file, (node) => analysis.kept.add(memberName(node) ?? ''));
  }
  return new Set([...analysis.declared].filter((name) => !analysis.kept.has(name)));
}
