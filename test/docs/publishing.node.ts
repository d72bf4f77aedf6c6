/** Every example of the manual and the builder comes through Markdown and blog editors unharmed. */
import assert from 'node:assert/strict';
import { describe, it } from 'node:test';
import { autop } from '@wordpress/autop';
import MarkdownIt from 'markdown-it';
import { marked } from 'marked';
import { parse } from 'parse5';
import '../builder/facts.js';
import { embedCode, iframeCode } from '../../builder/products/markup.js';
import { oneBlock } from '../../builder/products/one-block.js';
import { PAGES, readExamples } from './examples.js';

Object.assign(globalThis, { location: { href: 'https://games.example/builder.html' } });

const TOOLS: Record<string, (text: string) => string> = {
  marked: (text) => marked.parse(text, { async: false }),
  'markdown-it': (text) => new MarkdownIt({ html: true, typographer: true }).render(text),
  WordPress: autop,
};

const textOf = (node: any): string =>
  node.value ?? (node.content ?? node).childNodes?.map(textOf).join('') ?? '';

/** Every element that matters, under the game that it is in. Editors may add paragraphs and breaks. */
function essence(node: any, game = ''): unknown[] {
  const { tagName = '', attrs = [], childNodes = [] } = node;
  const isGame = tagName.includes('-');
  const hasText = /script|style|template/.test(tagName);
  const isKept = isGame || hasText || attrs.length > 0;
  const own = { game, tagName, attrs, text: hasText && textOf(node).replace(/\s+/g, ' ').trim() };
  const inner = childNodes.flatMap((child: any) => essence(child, isGame ? tagName : game));
  return isKept ? [own, ...inner] : inner;
}

function survives(name: string, source: string): void {
  it(name, () => {
    for (const [tool, publish] of Object.entries(TOOLS)) {
      const page = publish(`Play this:\n\n${source}\n\nWell done.`);
      assert.deepEqual(essence(parse(page)), essence(parse(source)), `${tool} made ${page}`);
    }
  });
}

describe('the manual', () => {
  for (const path of PAGES) {
    for (const { language, source, line } of readExamples(path)) {
      if (language === 'html') survives(`${path}:${line}`, source);
    }
  }
});

describe('the builder', async () => {
  const setup = {
    game: 'snake-game',
    attributes: { map: '#####\n\n# > #\n# * #\n# * #\n#####', headline: '*A* "b" _c_' },
    extras: { reward: 'Use *OWL_10*,\n\n# "today"', lang: 'de', accent: '#b3261e' },
  };
  survives('embed code', embedCode(setup));
  survives('embed code with no reward', embedCode({ ...setup, extras: {} }));
  const slotted = [
    { slot: 'food', src: 'bean.svg', alt: 'bean' },
    { slot: 'music', src: 'theme.mp3' },
  ];
  const more = [{ ...setup, fact: 'A *fact*\n\nAnd another', slotted }];
  survives('a series', embedCode({ ...setup, more }));
  survives(
    'one block',
    await oneBlock(
      { ...setup, more },
      'data:application/json;base64,e30+/w==',
      async () => 'a && b < c',
    ),
  );
  survives('an iframe', iframeCode(setup, 'A *snake*'));
});
