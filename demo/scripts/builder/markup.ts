/** A set-up as HTML source. Everything that the author typed passes through `escapeHtml`. */
import { isRightToLeft, localeOf, writeSetup, type Setup } from '../setup.js';

const ENTITIES: Record<string, string> = { '&': '&amp;', '<': '&lt;', '>': '&gt;', '"': '&quot;' };

export function escapeHtml(text: string): string {
  return text.replace(/[&<>"]/g, (character) => ENTITIES[character]);
}

function attributeList(attributes: Record<string, string | false | undefined>): string {
  return Object.entries(attributes)
    .map(([name, value]) =>
      value ? ` ${name}="${escapeHtml(value)}"` : value === '' ? ` ${name}` : '',
    )
    .join('');
}

export function tagMarkup(setup: Setup): string {
  const { game, attributes, extras } = setup;
  const list = attributeList({
    ...attributes,
    lang: extras.lang,
    dir: isRightToLeft(setup) && 'rtl',
    style: extras.accent && `--playtags-accent: ${extras.accent}`,
  });
  const reward =
    extras.reward && `\n  <template slot="reward"><p>${escapeHtml(extras.reward)}</p></template>\n`;
  return `<${game}${list}>${reward ?? ''}</${game}>`;
}

export function embedCode(setup: Setup): string {
  const locale = localeOf(setup);
  const scripts = ['playtags.js', ...(locale ? [`${locale}.js`] : [])];
  return [...scripts.map((file) => `<script src="${file}"></script>`), tagMarkup(setup)].join('\n');
}

export function iframeCode(setup: Setup, title: string): string {
  const { 'ask-name': _askName, title: _title, ...extras } = setup.extras;
  const src = new URL(`embed.html?${writeSetup({ ...setup, extras })}`, location.href).href;
  const allow = 'fullscreen; gamepad; accelerometer; gyroscope; clipboard-write; web-share';
  return `<iframe${attributeList({ src, title, width: '100%', height: '600', style: 'border: 0', allow })}></iframe>`;
}
