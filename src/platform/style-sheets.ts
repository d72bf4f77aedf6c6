import type { CSSResult, LitElement } from 'lit';
import { viewOf, whileConnected } from './lifetime.js';

const sheetsByPage = new WeakMap<Document, Map<CSSResult, CSSStyleSheet>>();

/**
 * A sheet belongs to the document that made it, so each one needs its own (lit#5162). Returns the
 * function that adds more styles.
 */
export function adoptStyles(host: LitElement): (styles: CSSResult) => void {
  const all = [...((host.constructor as typeof LitElement).elementStyles as CSSResult[])];
  const adopt = (): void => {
    const view = viewOf(host);
    const sheets = sheetsByPage.get(view.document) ?? new Map<CSSResult, CSSStyleSheet>();
    sheetsByPage.set(view.document, sheets);
    host.shadowRoot!.adoptedStyleSheets = all.map((styles) => {
      if (!sheets.has(styles)) {
        const sheet = new view.CSSStyleSheet();
        sheet.replaceSync(styles.cssText);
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
