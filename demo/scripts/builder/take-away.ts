/** The ways to take a game away. */
import { html, nothing, type TemplateResult } from 'lit';
import { download, fileStem } from '../../../src/platform/download.js';
import { copyText } from '../../../src/platform/share.js';
import { codeBlock } from '../code.js';
import { bytesOf, sizeText } from '../files.js';
import type { Setup } from '../setup.js';
import { IS_ONE_FILE, readSiteFile } from '../site-files.js';
import { fileNames } from './assets.js';
import { CONTEST, ContestWriter } from './contest.js';
import type { Draft } from './draft.js';
import { ROOM, embedCode, filesBeside, iframeCode, nameOf, roomOf } from './markup.js';
import { makeBlock, makeCourse, makeFile } from './products.js';

type Way = 'download' | 'course' | 'block' | 'share' | 'files' | 'contest';

const IS_LOCAL = /^(localhost|127\.0\.0\.1|\[::1\])$/.test(location.hostname);

function way(title: string, note: unknown, content: unknown): TemplateResult {
  return html`<div class="way">
    <h3>${title}</h3>
    <p class="note">${note}</p>
    ${content}
  </div>`;
}

export class TakeAway {
  #status: Partial<Record<Way, { text: string; isFault?: boolean }>> = {};
  /** The block, where the browser would not let it be copied. */
  #byHand?: string;
  readonly #draft: Draft;
  readonly #contest: ContestWriter;
  readonly #changed: () => void;

  constructor(draft: Draft, changed: () => void) {
    this.#draft = draft;
    this.#changed = changed;
    this.#contest = new ContestWriter(changed);
  }

  /** What was said of an earlier set-up no longer holds. */
  forget(): void {
    this.#status = {};
    this.#byHand = undefined;
    this.#contest.forget();
  }

  /** `fault` is why a field is refused, which keeps the code from being offered. */
  render(
    { askName, pass }: Record<'askName' | 'pass', TemplateResult>,
    warning: string | undefined,
    fault?: string,
  ): TemplateResult {
    const byHand = html`<textarea
      readonly
      aria-label="The block"
      .value=${this.#byHand ?? ''}
      @focus=${({ target }: Event) => (target as HTMLTextAreaElement).select()}
    ></textarea>`;
    const blocked = fault && html`<p class="problem">Mend this first: ${fault}</p>`;
    return html`<section class="take" aria-labelledby="take">
      <h2 id="take">3. Take it away</h2>
      ${warning ? html`<p class="warning">${warning}</p>` : nothing}
      ${way('One file', 'Everything in a single page that plays offline, by double-click.', [
        askName,
        this.#button('download', 'Download the game', () => this.#save(makeFile, 'html')),
      ])}
      ${way(
        'A course package',
        'A SCORM 1.2 zip, for Moodle and its like. It reports each pupil’s grade and time, and resumes where they stopped.',
        [
          pass,
          this.#button('course', 'Download for a course', () => this.#save(makeCourse, 'zip')),
        ],
      )}
      ${way(
        'One block',
        'For a site builder that takes HTML but no files. The script and a smaller copy of your photo are inside.',
        [
          this.#button('block', 'Copy as one block', () => this.#copyBlock()),
          this.#byHand ? byHand : nothing,
        ],
      )}
      ${IS_ONE_FILE ? nothing : this.#link()} ${this.#embed(blocked)}
      ${IS_ONE_FILE ? nothing : this.#iframe(blocked)}
      ${this.#draft.isSeries ? nothing : this.#contestWay(blocked)}
    </section>`;
  }

  /** A button for each file that goes beside the author's page. */
  #files(way: Way, wrapper?: string): TemplateResult {
    const { assets, setup } = this.#draft;
    const file = (name: string, read: () => Promise<BlobPart> | BlobPart): TemplateResult => {
      const save = async (): Promise<string> => {
        download(await read(), name);
        return '';
      };
      return html`<button class="file" @click=${() => this.#run(way, save)}>${name}</button>`;
    };
    return html`<p class="files">
        ${filesBeside(setup, wrapper).map((path) => file(nameOf(path), () => readSiteFile(path)))}
        ${[...fileNames(assets)].map(([{ data }, name]) => file(name, () => bytesOf(data)))}
      </p>
      ${this.#statusLine(way)}`;
  }

  /** The set-up, with its files named as they lie beside a page. */
  get #setupBeside(): Setup {
    const names = fileNames(this.#draft.assets);
    return this.#draft.toSetup((asset) => encodeURIComponent(names.get(asset)!));
  }

  #embed(blocked: unknown): TemplateResult {
    const setup = this.#setupBeside;
    return way('Embed code', 'Put these files beside your page, and paste the code into it.', [
      this.#files('files', roomOf(setup).server && ROOM),
      blocked || html`<pre id="embed-code" class="code">${codeBlock(embedCode(setup))}</pre>`,
    ]);
  }

  #contestWay(blocked: unknown): TemplateResult {
    const note = 'A leaderboard, and a prize that is not in the page. It needs a server of yours.';
    const files = this.#files('contest', CONTEST);
    return way('A contest', note, blocked || this.#contest.render(this.#setupBeside, files));
  }

  #link(): TemplateResult {
    const lacks = this.#draft.assets.length ? 'It does not carry your files.' : '';
    return way(
      'A link',
      `Opens this builder with these options. ${lacks}`,
      this.#button('share', 'Copy the link', async () => {
        const { link } = this.#draft;
        return (await copyText(link)) === 'copied' ? 'Copied.' : `Copy this: ${link}`;
      }),
    );
  }

  #iframe(blocked: unknown): TemplateResult {
    const { assets, setup, title } = this.#draft;
    const content = assets.length
      ? html`<p id="no-iframe" class="warning">
          An iframe cannot carry
          “${assets[0].name}”${assets.length > 1 ? ' or your other files' : ''}. Put a photo on the
          web and give its address under More options, or use one block.
        </p>`
      : html`<pre id="iframe-code" class="code">${codeBlock(iframeCode(setup, title))}</pre>`;
    const reach = IS_LOCAL ? ', which only this computer can reach' : '';
    const note = `For sites that forbid scripts. It plays from this site’s address${reach}.`;
    return way('An iframe', note, blocked || content);
  }

  #button(name: Way, label: string, make: () => Promise<string>): TemplateResult {
    const kind = name === 'download' ? 'primary' : '';
    return html`<button id=${name} class="button ${kind}" @click=${() => this.#run(name, make)}>
        ${label}
      </button>
      ${this.#statusLine(name)}`;
  }

  #statusLine(name: Way): TemplateResult {
    const { text, isFault } = this.#status[name] ?? {};
    return html`<p
      id="${name}-status"
      class="status ${isFault ? 'problem' : ''}"
      role="status"
      .textContent=${text ?? ''}
    ></p>`;
  }

  async #run(name: Way, make: () => Promise<string>): Promise<void> {
    try {
      const text = await make();
      this.#status[name] = { text };
    } catch (error) {
      this.#status[name] = { text: (error as Error).message, isFault: true };
    }
    this.#changed();
  }

  async #save(make: (draft: Draft) => Promise<Blob>, ending: string): Promise<string> {
    const file = await make(this.#draft);
    const name = `${fileStem(this.#draft.title.toLowerCase()).slice(0, 60) || 'game'}.${ending}`;
    download(file, name);
    return `Made ${name} (${sizeText(file.size)}).`;
  }

  async #copyBlock(): Promise<string> {
    const block = await makeBlock(this.#draft);
    const size = `${sizeText(block.length)} (${block.length.toLocaleString('en')} characters)`;
    this.#byHand = (await copyText(block)) === 'copied' ? undefined : block;
    return `${this.#byHand ? 'Copy the text below' : 'Copied'}. It is ${size}; check that your site takes as much.`;
  }
}
