import type { LitElement } from 'lit';
import { viewOf, whileConnected } from './lifetime.js';

/** Marks a style sheet's text, so that the build minifies it. */
export function css(parts: TemplateStringsArray, ...values: (string | number)[]): string {
  return String.raw({ raw: parts }, ...values);
}

const sheetsByPage = new WeakMap<Document, Map<string, CSSStyleSheet>>();

/**
 * A sheet belongs to the document that made it, so each one needs its own (lit#5162). Returns the
 * function that adds more styles.
 */
export function adoptStyles(host: LitElement, first: string[]): (styles: string) => void {
  const all = [...first];
  const adopt = (): void => {
    const view = viewOf(host);
    const sheets = sheetsByPage.get(view.document) ?? new Map<string, CSSStyleSheet>();
    sheetsByPage.set(view.document, sheets);
    host.shadowRoot!.adoptedStyleSheets = all.map((styles) => {
      if (!sheets.has(styles)) {
        const sheet = new view.CSSStyleSheet();
        sheet.replaceSync(styles);
        sheets.set(styles, sheet);
      }
      return sheets.get(styles)!;
    });
  };
  whileConnected(host, adopt);
  return (styles) => {
    if (all.includes(styles)) return;
    all.push(styles);
    if (host.isConnected && host.shadowRoot) adopt();
  };
}
