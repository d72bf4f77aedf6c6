import type { CSSResult, LitElement } from 'lit';
import { viewOf, whileConnected } from './lifetime.js';

/** A style sheet's text, or Lit's holder of one. */
export type Styles = string | CSSResult;

/** Marks a style sheet's text, so that the build minifies it. */
export function css(parts: TemplateStringsArray, ...values: (string | number)[]): string {
  return String.raw({ raw: parts }, ...values);
}

const sheetsByPage = new WeakMap<Document, Map<Styles, CSSStyleSheet>>();

/**
 * A sheet belongs to the document that made it, so each one needs its own (lit#5162). Returns the
 * function that adds more styles.
 */
export function adoptStyles(host: LitElement, first: readonly Styles[]): (styles: Styles) => void {
  const all = [...first];
  const adopt = (): void => {
    const view = viewOf(host);
    const sheets = sheetsByPage.get(view.document) ?? new Map<Styles, CSSStyleSheet>();
    sheetsByPage.set(view.document, sheets);
    host.shadowRoot!.adoptedStyleSheets = all.map((styles) => {
      if (!sheets.has(styles)) {
        const sheet = new view.CSSStyleSheet();
        sheet.replaceSync(`${styles}`);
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
