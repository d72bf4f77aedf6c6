/** The elements of an SVG, and what they point to. */

/** In a value or a style sheet: the file, which may be empty, and the id. */
const URL_WITH_ID = /url\(\s*["']?((?!data:)[^"'()#\s]*)#([^"')\s]+)["']?\s*\)/g;

/** The elements whose `href` may be a file that the copy can take in. */
export const FILE_USERS = 'use,image,feImage';

export interface Reference {
  /** Empty for the page itself. */
  file: string;
  id: string;
}

export const withDescendants = (root: Element): Element[] => [root, ...root.querySelectorAll('*')];

export const serialize = (root: Element): string => new XMLSerializer().serializeToString(root);

export function addChild(parent: Element, name: string): Element {
  return parent.appendChild(parent.ownerDocument.createElementNS(parent.namespaceURI, name));
}

/** `href`, or else the older `xlink:href`. A link's leads to nothing that is drawn. */
export function hrefOf(element: Element): Attr | null {
  if (element.localName === 'a') return null;
  return element.getAttributeNode('href') ?? element.getAttributeNode('xlink:href');
}

export function parseReference(address: string): Reference {
  const [file, id = ''] = address.trim().split('#');
  try {
    return { file, id: decodeURIComponent(id) };
  } catch {
    return { file, id };
  }
}

/** Rewrites the address of each `url(#id)` in a text. */
function replaceUrls(text: string, change: (address: string) => string): string {
  return text.replace(URL_WITH_ID, (_, file, id) => `url(${change(`${file}#${id}`)})`);
}

/** Rewrites each `href`, and each `url(#id)` in an attribute or a `<style>`. */
export function replaceReferences(
  root: Element,
  change: (address: string, from: Element) => string,
): void {
  for (const element of withDescendants(root)) {
    const href = hrefOf(element);
    const inText = (text: string): string =>
      replaceUrls(text, (address) => change(address, element));
    for (const attribute of element.attributes) {
      const value = attribute === href ? change(href.value, element) : inText(attribute.value);
      if (value === attribute.value) continue;
      // A strict policy refuses the attribute, but not the property.
      if (attribute.name === 'style') (element as SVGElement).style.cssText = value;
      else attribute.value = value;
    }
    if (element.localName === 'style') element.textContent = inText(element.textContent);
  }
}
