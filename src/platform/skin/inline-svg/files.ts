/** Takes into the copy of an SVG the files that it points to, since an image fetches none. */
import { quote } from '../../../engine/field.js';
import { toDataUrl } from '../../data-url.js';
import {
  FILE_USERS,
  addChild,
  hrefOf,
  parseReference,
  replaceReferences,
  withDescendants,
} from './references.js';

/** Unlike `DOMParser`, a request may parse a document on a page that demands Trusted Types. */
function request<Body>(url: URL, type: 'blob' | 'document'): Promise<Body> {
  return new Promise((resolve, reject) => {
    const request = new XMLHttpRequest();
    request.open('GET', url);
    request.responseType = type;
    request.onloadend = (): void =>
      request.response && request.status < 400
        ? resolve(request.response as Body)
        : reject(new Error());
    request.send();
  });
}

/** Adds a file of symbols to `root`. `prefix` keeps its ids apart from those that are there. */
async function addSheet(root: Element, url: URL, prefix: string): Promise<void> {
  const { documentElement } = await request<Document>(url, 'document');
  const sheet = root.ownerDocument.importNode(documentElement, true);
  const named = withDescendants(sheet).filter(({ id }) => id);
  const ids = new Set(named.map(({ id }) => id));
  for (const element of named) element.id = prefix + element.id;
  replaceReferences(sheet, (address) => address.replace(/^#/, `#${prefix}`));
  for (const style of sheet.querySelectorAll('style')) {
    style.textContent = style.textContent.replace(
      /#([\w-]+)(?=[^{};]*\{)/g,
      (selector, id: string) => (ids.has(id) ? `#${prefix}${id}` : selector),
    );
  }
  addChild(root, 'defs').append(sheet);
}

/** Returns what could not be had, in sentences for the author. */
export async function embedFiles(root: Element, base: string): Promise<string[]> {
  const sheets = new Map<string, Promise<void>>();
  const embed = async (element: Element, href: Attr): Promise<void> => {
    const { file, id } = parseReference(href.value);
    if (element.localName !== 'use')
      return void (href.value = await toDataUrl(await request(new URL(file, base), 'blob')));
    const prefix = `file${[...new Set([...sheets.keys(), file])].indexOf(file)}-`;
    if (!sheets.has(file)) sheets.set(file, addSheet(root, new URL(file, base), prefix));
    await sheets.get(file);
    if (!withDescendants(root).some((part) => part.id === prefix + id)) throw new Error();
    href.value = `#${prefix}${id}`;
  };
  const faults = [...root.querySelectorAll(FILE_USERS)].map(async (element) => {
    const href = hrefOf(element);
    if (!href || /^\s*(#|data:|$)/.test(href.value)) return [];
    return embed(element, href).then(
      () => [],
      () => [
        `${quote(href.value)} could not be read: it is missing, or on another origin without CORS.`,
      ],
    );
  });
  return (await Promise.all(faults)).flat();
}
