/** Writes the tag and the server's settings for a contest on the game that the preview shows. */
import { html, nothing, type TemplateResult } from 'lit';
import { attributeName } from '../../../src/engine/field.js';
import type { GameRecord } from '../../../src/engine/record.js';
import { serverField } from '../../../src/wrappers/server-field.js';
import { codeBlock } from '../code.js';
import type { Setup } from '../setup.js';
import { treeOf } from '../tree.js';
import { codeBeside } from './markup.js';

export const CONTEST = 'playtags-contest';

/** The server decides these, besides the rules. */
const TAKEN_OVER = ['size', 'choices', 'seed', 'storage-key', 'upload'];

interface Written {
  tag: string;
  settings: string;
}

function addressOf(typed: string, what: string): URL {
  try {
    return new URL(serverField.parse(typed.replace(/[?#].*/, ''))!);
  } catch {
    throw new Error(`Give ${what}, such as https://shop.example.`);
  }
}

/** A jigsaw's grid is written out, since the server cannot see the picture that `pieces` follows. */
function optionsOf({ options, setup }: GameRecord): Record<string, unknown> {
  const { cols, rows } = setup as { cols?: number; rows?: number };
  const all = Object.entries<unknown>({ ...options, ...(cols && { pieces: null, cols, rows }) });
  return Object.fromEntries(all.filter(([, value]) => value !== false && `${value ?? ''}`));
}

function write(setup: Setup, record: GameRecord, typed: Record<string, string>): Written {
  const server = addressOf(typed.server, 'your server’s address').href.replace(/\/$/, '');
  const { origin } = addressOf(typed.site, 'your site’s address');
  const contest =
    typed.contest
      .normalize('NFD')
      .toLowerCase()
      .replace(/\p{M}/gu, '')
      .match(/\w+/g)
      ?.join('-')
      .slice(0, 64) ?? 'contest';
  const options = optionsOf(record);
  const isArcade = 'speed' in record.options;
  if (isArcade && typed.prize && !options.goal)
    throw new Error('A prize needs a win. Give the game a goal first.');
  const prize =
    typed.prize &&
    (/\.(csv|txt)$/i.test(typed.prize) ? { codes: typed.prize } : { text: typed.prize });
  const own = {
    game: record.game,
    options,
    rank: isArcade ? 'score' : 'moves',
    prize: prize || undefined,
  };
  // A reward would be in the page's source, which a prize never is.
  const game = treeOf({ ...setup, extras: { ...setup.extras, reward: undefined } });
  for (const name of [...Object.keys(record.options).map(attributeName), ...TAKEN_OVER])
    delete game.attributes![name];
  const { lang, dir, style, ...attributes } = game.attributes!;
  const tag = {
    tag: CONTEST,
    attributes: { server, contest, lang, dir, style },
    children: [{ ...game, attributes }],
  };
  return {
    tag: codeBeside(setup, tag, CONTEST),
    settings: JSON.stringify({ origins: [origin], contests: { [contest]: own } }, null, 2),
  };
}

export class ContestWriter {
  #written?: Written;
  #fault = '';

  constructor(readonly changed: () => void) {}

  forget(): void {
    this.#written = undefined;
    this.#fault = '';
  }

  /** `files` offers those that the tag needs. */
  render(setup: Setup, files: unknown): TemplateResult {
    const submit = (event: SubmitEvent): void => {
      event.preventDefault();
      this.forget();
      const fields = [...(event.target as Element).querySelectorAll('input')];
      const typed = fields.map(({ name, value }) => [name, value.trim()]);
      const game = document.querySelector<HTMLElement & { save(): GameRecord | null }>(
        `.preview ${setup.game}`,
      );
      try {
        const record = game?.save();
        if (!record) throw new Error('The preview has no game yet.');
        this.#written = write(setup, record, Object.fromEntries(typed));
      } catch (error) {
        this.#fault = (error as Error).message;
      }
      this.changed();
    };
    const field = (name: string, label: string, placeholder: string): TemplateResult =>
      html`<div class="field">
        <label for="contest-${name}">${label}</label>
        <input type="text" id="contest-${name}" name=${name} placeholder=${placeholder} />
      </div>`;
    const written = this.#written;
    return html`<form id="contest" class="fields" @submit=${submit}>
        ${field('server', 'Your Playtags server', 'https://games.example')}
        ${field('site', 'The site that shows the game', 'https://shop.example')}
        ${field('contest', 'A name for the contest', 'spring')}
        ${field('prize', 'The prize: a text, or a file of codes', 'codes.csv')}
        <button class="button">Write the contest</button>
      </form>
      <p class="status problem" role="status" .textContent=${this.#fault}></p>
      ${
        written
          ? html`<p class="note">For your page, with these files beside it:</p>
              ${files}
              <pre id="contest-tag" class="code">${codeBlock(written.tag)}</pre>
              <p class="note">For the server, as playtags.config.json:</p>
              <pre id="contest-settings" class="code">${codeBlock(written.settings)}</pre>`
          : nothing
      }`;
  }
}
