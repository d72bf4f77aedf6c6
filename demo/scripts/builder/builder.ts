/** The builder page: it turns the author's edits into a draft, and draws the draft. */
import { html, nothing, render, type TemplateResult } from 'lit';
import { keyed } from 'lit/directives/keyed.js';
import { live } from 'lit/directives/live.js';
import { LANGUAGES, TAGS, attributesOf, localeOf, type Extra } from '../setup.js';
import { Draft, nameOf } from './draft.js';
import {
  attributeInput,
  labelOf,
  selectInput,
  switchInput,
  textInput,
  type FieldState,
} from './form.js';
import type { Attribute, GameInfo } from './manifest.js';
import { readPhoto, watchForFiles } from './photo.js';
import { Preview } from './preview.js';
import { TakeAway } from './take-away.js';

/** The preview waits for a gap in the typing. */
const TYPING_MS = 250;
const DEFAULT_ACCENT = '#2c5bd4';
/** These are folded away, with the attributes that every game has. */
const RARE = [
  'src',
  'alt',
  'sprite',
  'rows',
  'cols',
  'board',
  'map',
  'move-limit',
  'hints',
  'autopilot',
];

const LANGUAGE_CHOICES = ['en', ...LANGUAGES].map((lang) => [
  lang,
  labelOf(new Intl.DisplayNames(lang, { type: 'language' }).of(lang)!),
]);

export class Builder {
  readonly #root: HTMLElement;
  readonly #draft: Draft;
  readonly #preview = new Preview(() => this.#render());
  readonly #takeAway: TakeAway;
  #problem = '';
  #latestFile?: File;
  #timer?: number;

  constructor(root: HTMLElement, games: Map<string, GameInfo>) {
    this.#root = root;
    this.#draft = new Draft(games);
    this.#takeAway = new TakeAway(this.#draft, () => this.#render());
    watchForFiles((file) => void this.#takePhoto(file));
    addEventListener('hashchange', () => this.#openLink());
    this.#openLink();
  }

  #openLink(): void {
    try {
      this.#draft.readLink();
    } catch (error) {
      this.#problem = `This link cannot be opened. ${(error as Error).message}`;
    }
    this.#edited(0);
  }

  async #takePhoto(file: File): Promise<void> {
    this.#latestFile = file;
    const outcome = await readPhoto(file, file.name).catch((error: Error) => error);
    if (file !== this.#latestFile) return;
    this.#problem = outcome instanceof Error ? outcome.message : '';
    if (!(outcome instanceof Error)) this.#draft.usePhoto(outcome);
    this.#edited(0);
  }

  #edited(delayMs = TYPING_MS): void {
    const draft = this.#draft;
    clearTimeout(this.#timer);
    this.#timer = setTimeout(() => {
      history.replaceState(null, '', draft.link);
      this.#preview.show(draft.withPicture(draft.usedPhoto?.data));
    }, delayMs);
    this.#takeAway.forget();
    this.#render();
  }

  #render(): void {
    const askName = this.#extra(
      'ask-name',
      'Ask for the player’s name',
      'And offer “Copy my result” at the end, for a class with no server.',
    );
    const sections = [
      this.#start(),
      this.#options(),
      this.#preview.render(),
      this.#takeAway.render(switchInput(askName)),
    ];
    render(sections, this.#root);
  }

  #start(): TemplateResult {
    const draft = this.#draft;
    const choose = (game: string): void => {
      draft.chooseGame(game);
      this.#edited(0);
    };
    const chip = (game: string): TemplateResult =>
      html`<label
        ><input
          type="radio"
          name="game"
          value=${game}
          .checked=${live(game === draft.setup.game)}
          @change=${() => choose(game)}
        /><span>${nameOf(game)}</span></label
      >`;
    return html`<section class="start" aria-labelledby="start">
      <h2 id="start">1. Pick a game</h2>
      <div class="chips" role="radiogroup" aria-labelledby="start">${draft.games.map(chip)}</div>
      ${draft.pictureAttribute ? this.#photoPicker() : nothing}
      <p id="problem" class="problem" role="alert">${this.#problem || nothing}</p>
    </section>`;
  }

  #photoPicker(): TemplateResult {
    const { usedPhoto: photo, pictureAttribute } = this.#draft;
    const pick = ({ target }: Event): void => {
      const input = target as HTMLInputElement;
      if (input.files![0]) void this.#takePhoto(input.files![0]);
      input.value = '';
    };
    const remove = (): void => {
      this.#draft.photo = undefined;
      this.#root.querySelector<HTMLElement>('[type=file]')!.focus();
      this.#edited(0);
    };
    const icon = html`<svg viewBox="0 0 24 24" aria-hidden="true">
      <path d="M3 4h18v16H3zM3 17l6-6 5 5 3-3 4 4M15 8h2v2h-2z" />
    </svg>`;
    const invitation = pictureAttribute === 'src' ? 'Choose a photo' : 'Choose a hero';
    return html`<label class="drop">
        ${photo ? html`<img src=${photo.data} alt="" />` : icon}
        <span
          ><strong>${photo?.name ?? invitation}</strong>
          <small>Or drop or paste ${photo ? 'another' : 'one'} anywhere.</small></span
        >
        <input type="file" accept="image/*,.heic,.heif" @change=${pick} />
      </label>
      ${photo ? html`<button id="remove" class="button" @click=${remove}>Remove the photo</button>` : nothing}`;
  }

  #options(): TemplateResult {
    const { info, setup } = this.#draft;
    const isMain = ({ name }: Attribute): boolean =>
      !RARE.includes(name) && !TAGS.every((tag) => attributesOf(tag).includes(name));
    const inputs = (attributes: Attribute[]): unknown =>
      keyed(
        setup.game,
        attributes.map((attribute) =>
          attributeInput(attribute, this.#field(attribute), this.#draft.read(attribute.name)),
        ),
      );
    const accent = this.#extra('accent', 'Accent colour');
    return html`<section class="options" aria-labelledby="options">
      <h2 id="options">2. Options</h2>
      <div class="fields">${inputs(info.attributes.filter(isMain))}</div>
      <details>
        <summary>Words and colour</summary>
        <div class="fields">
          ${textInput(this.#extra('title', 'Title', 'Heads the downloaded file, and names the iframe.'))}
          ${textInput(this.#extra('reward', 'Reward', 'Shown on a win, for which an arcade game needs a goal. Anyone can read it in the page’s source.'))}
          ${selectInput({ ...this.#extra('lang', 'Language'), value: localeOf(setup) }, LANGUAGE_CHOICES)}
          ${textInput({ ...accent, value: accent.value ?? DEFAULT_ACCENT }, '', 'color')}
        </div>
      </details>
      <details>
        <summary>More options</summary>
        <div class="fields">
          ${inputs(info.attributes.filter((attribute) => !isMain(attribute)))}
        </div>
      </details>
    </section>`;
  }

  #field({ name, description }: Attribute): FieldState {
    const draft = this.#draft;
    const { problems } = this.#preview;
    return {
      name,
      label: labelOf(name),
      help: description,
      value: draft.setup.attributes[name],
      problem: problems.get(name === draft.pictureAttribute ? 'image' : name),
      set: (value) => {
        draft.setAttribute(name, value);
        this.#edited();
      },
    };
  }

  #extra(name: Extra, label: string, help?: string): FieldState {
    const set = (value?: string): void => {
      this.#draft.setExtra(name, value);
      this.#edited();
    };
    return { name, label, help, value: this.#draft.setup.extras[name], set };
  }
}
