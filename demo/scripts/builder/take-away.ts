/** The four ways to take a game away: a file, embed code, an iframe and a link. */
import { html, nothing, type TemplateResult } from 'lit';
import { copyText } from '../clipboard.js';
import { codeBlock } from '../code.js';
import { localeOf } from '../setup.js';
import type { Draft } from './draft.js';
import { embedCode, iframeCode } from './markup.js';
import { download, offlinePage } from './offline.js';
import { readPhoto } from './photo.js';

/** The picture at an address, if its site lets this one read it. */
async function fetchPicture(address: string): Promise<string> {
  try {
    const response = await fetch(address);
    return (await readPhoto(await response.blob(), address)).data;
  } catch {
    throw new Error(
      'The picture at that address cannot be copied into the file. Save it, and drop it on this page.',
    );
  }
}

export class TakeAway {
  #status: { file?: string; link?: string } = {};
  readonly #draft: Draft;
  readonly #changed: () => void;

  constructor(draft: Draft, changed: () => void) {
    this.#draft = draft;
    this.#changed = changed;
  }

  /** What was said of an earlier set-up no longer holds. */
  forget(): void {
    this.#status = {};
  }

  render(askName: TemplateResult): TemplateResult {
    const draft = this.#draft;
    const photo = draft.usedPhoto;
    const locale = localeOf(draft.setup);
    const embedded = draft.withPicture(photo && encodeURIComponent(photo.name));
    const needsAddress = photo
      ? 'It cannot carry your photo: put that on the web, and give its address under More options.'
      : '';
    return html`<section class="take" aria-labelledby="take">
      <h2 id="take">3. Take it away</h2>
      <div class="way">
        <h3>One file</h3>
        <p class="note">
          The game and the picture in a single page that plays offline, by double-click.
        </p>
        ${askName}
        <button id="download" class="button primary" @click=${() => this.#download()}>
          Download the game
        </button>
        <p class="status" role="status">${this.#status.file ?? nothing}</p>
      </div>
      <div class="way">
        <h3>Embed code</h3>
        <p class="note">
          Put <a href="dist/playtags.js" download>playtags.js</a>
          ${locale ? html`and <a href="dist/locales/${locale}.js" download>${locale}.js</a>` : nothing}
          ${photo ? 'and your photo' : nothing} beside your page, and paste this into it.
        </p>
        <pre id="embed-code" class="code">${codeBlock(embedCode(embedded))}</pre>
      </div>
      <div class="way">
        <h3>A link</h3>
        <p class="note">Opens this builder with these options. ${needsAddress}</p>
        <button id="share" class="button" @click=${() => this.#share()}>Copy the link</button>
        <p class="status" role="status">${this.#status.link ?? nothing}</p>
      </div>
      <div class="way">
        <h3>An iframe</h3>
        <p class="note">
          For sites that forbid scripts. It plays from this site’s address. ${needsAddress}
        </p>
        <pre id="iframe-code" class="code">${codeBlock(iframeCode(draft.setup, draft.title))}</pre>
      </div>
    </section>`;
  }

  async #download(): Promise<void> {
    const draft = this.#draft;
    try {
      const picture = draft.address ? await fetchPicture(draft.address) : draft.photo?.data;
      const page = await offlinePage(draft.withPicture(picture), draft.title);
      this.#status.file = `Made ${download(page, draft.title)} (${Math.ceil(page.length / 1000)} kB).`;
    } catch (error) {
      this.#status.file = (error as Error).message;
    }
    this.#changed();
  }

  async #share(): Promise<void> {
    const { link } = this.#draft;
    this.#status.link = (await copyText(link)) ? 'Copied.' : `Copy this: ${link}`;
    this.#changed();
  }
}
