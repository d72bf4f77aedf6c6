/** A game and its script as one piece of HTML, in which a blog's text filters find nothing to change. */
import { gzipSync, strFromU8, strToU8 } from 'fflate';
import type { Setup } from '../setup/setup.js';
import { treeOf } from '../setup/tree.js';
import { onOneLine, scriptsFor, toHtml } from './markup.js';
import { UNSEAL_SCRIPT, sealedReward } from './sealed-reward.js';

/**
 * Filters make dashes, smilies and shortcodes of punctuation, turn 2x1 into 2×1, and correct
 * "Wordpress". None of them reads an entity. With three digits, WordPress's shortcodes do not either.
 */
function escapeForFilters(text: string): string {
  if (/^data:[\w/+.-]+;base64,[\w+/=]*$/.test(text)) return text;
  return text
    .replace(/\r\n/g, '\n')
    .replace(
      /[^a-zA-Z0-9]|(?<=\d)x|W(?=ordpress)/gu,
      (unit) => `&#${String(unit.codePointAt(0)).padStart(3, '0')};`,
    );
}

/** One line with no `<`, `&` or `[`. Gzip more than makes up for base64. */
function packedScript(source: string): string {
  const packed = btoa(strFromU8(gzipSync(strToU8(source), { level: 9, mtime: 0 }), true));
  const steps = [
    `var script=document.createElement('script');`,
    // A site whose policy asks for a nonce has given it to this script.
    `script.nonce=document.currentScript?.nonce??'';`,
    `var bytes=Uint8Array.from(atob('${packed}'),function(unit){return unit.charCodeAt(0)});`,
    `var stream=new Response(bytes).body.pipeThrough(new DecompressionStream('gzip'));`,
    `script.text=await new Response(stream).text();`,
    `document.head.append(script)`,
  ];
  return `<script>(async function(){${steps.join('')}})();</script>`;
}

/** For a site builder's HTML box, which takes no files. `read` gives a file of the site. */
export async function oneBlock(
  setup: Setup,
  notes: string,
  read: (path: string) => Promise<string>,
): Promise<string> {
  const [style, ...scripts] = await Promise.all(
    ['dist/playtags.css', ...scriptsFor(setup)].map((path) => read(path)),
  );
  const { reward, ...extras } = setup.extras;
  const tree = treeOf({ ...setup, extras });
  if (reward) tree.children!.push(sealedReward(reward));
  return [
    `<style>${onOneLine(style + (setup.css ?? ''))}</style>`,
    // A line's end would become a <br>.
    `<div data-project="${notes}">${toHtml(tree, '', escapeForFilters).replace(/\n */g, '')}</div>`,
    packedScript([UNSEAL_SCRIPT, ...scripts].join(';\n')),
  ].join('\n');
}
