import type { Game } from '../../engine/game.js';
import type { Given } from '../../engine/questions/quiz.js';
import type { Part } from '../../features/part.js';
import { Timer, whileConnected } from '../../platform/lifetime.js';
import { arpeggio } from '../../platform/sound.js';
import type { Share } from '../../ui/content.js';
import { CHOICE_COLORS, renderPanel, type Panel } from '../../ui/questions/panel.js';
import { emit } from '../dom-events.js';
import type { Host } from '../host.js';
import { firstAnswers } from './first-answers.js';
import { pictureOf } from './pictures.js';
import { review } from './review.js';

export { strings } from '../../ui/questions/strings.js';
export { styles } from '../../ui/questions/styles.js';

const RIGHT_SOUND = arpeggio([79, 84], 0.07, { length: 0.25 });
const WRONG_SOUND = arpeggio([57, 53], 0.12, { length: 0.25 });

/** How long a right answer shows, which also keeps a second press from answering the next question. */
const RIGHT_MS = 700;
/** A wrong one shows the right one for a slow reader's time, unless they go on before. */
const CORRECTION_MS = 4000;
const CORRECTION_MS_A_LETTER = 100;
/** A tap that comes this soon after a question was meant for what was there before. */
const EARLY_TAP_MS = 400;

/** Shows the question that is asked and how it was answered, takes answers, and tells the page of each. */
class Asker implements Part {
  readonly questions = {
    colors: CHOICE_COLORS,
    pictureOf: (text: string) => pictureOf(this.#host.element, text),
    verdict: () => (this.#host.session.replay ? undefined : this.#verdict),
  };
  /** The latest answer, for as long as it shows. */
  #verdict?: Given;
  /** How many of the live game's answers have been seen, and those that the page has yet to hear of. */
  #seen = 0;
  #untold: Given[] = [];
  /** What the panel last showed, and since when. */
  #shown?: object | null;
  #shownAt = 0;
  readonly #timer: Timer;
  readonly #host: Host;

  constructor(host: Host) {
    const { element } = (this.#host = host);
    this.#timer = new Timer(element);
    this.shown();
    whileConnected(element, (listen) => {
      const root = element.shadowRoot!;
      listen(root, 'keydown', this.#onKey, { capture: true });
      for (const type of ['pointerup', 'pointercancel'])
        listen(root, type, () => host.play.playing?.quiz?.asked && element.requestUpdate());
      this.#timeVerdict();
    });
  }

  /** In a puzzle, while a card covers the board. In an arcade game, while a correction hides the next question. */
  get blocksInput(): boolean {
    const game = this.#host.session.playing;
    if (!game?.quiz) return false;
    return game.isRealTime ? this.#isCorrecting && !!game.quiz.asked : !!this.#panelOf(game);
  }

  shown(): void {
    const { session } = this.#host;
    if (session.replay) return;
    this.#seen = session.live?.quiz?.log.length ?? 0;
    this.#untold = [];
    this.#dismiss();
  }

  answered(_: unknown, game: Game): void {
    this.changed(_, game);
  }

  changed(_: unknown, game: Game): void {
    const { session, snapshots, sound, frame, t } = this.#host;
    const { quiz } = game;
    if (!quiz || session.replay) return;
    if (quiz.log.length > this.#seen) {
      const given = quiz.log.slice(this.#seen);
      const last = given.at(-1)!;
      this.#seen = quiz.log.length;
      this.#untold.push(...given);
      // A reload must not take it back.
      session.checkpoint();
      snapshots.invalidate();
      // A matching board shows its own.
      if (!last.choices) return;
      this.#verdict = last;
      this.#timeVerdict();
      const { right } = quiz.list[last.index];
      sound.play(last.isRight ? RIGHT_SOUND : WRONG_SOUND, last.isRight ? 'score' : undefined);
      frame.messages.say(
        last.isRight ? t('questions.right') : t('questions.correction', { right }),
      );
    } else if (quiz.asked === this.#shown || (this.#verdict && !quiz.asked)) return;
    this.#reviewHold();
    snapshots.invalidate();
  }

  stepped(): void {
    for (const { index, given, isRight } of this.#untold.splice(0))
      emit(this.#host.element, 'answer', { index, given, isRight });
  }

  phaseChanged(): void {
    this.#timeVerdict();
  }

  present(game: Game): Share | void {
    const { session, element, t } = this.#host;
    const { quiz, isRealTime } = game;
    if (!quiz) return;
    const isUnderWay = session.phase === 'playing' || session.phase === 'paused';
    const panel = this.#panelOf(game);
    const shown =
      isUnderWay &&
      (isRealTime || panel) &&
      renderPanel(quiz, panel, {
        t,
        isCard: !isRealTime,
        isLive: !!session.playing && !this.#host.dialogs.current,
        pictureOf: (text) => pictureOf(element, text),
        choose: this.#choose,
        goOn: () => this.#dismiss(),
      });
    return {
      help: quiz.log[0]?.choices || quiz.asked || isRealTime ? [t('questions.help')] : [],
      // A hint would be charged, and hidden behind the card.
      commands: [!isRealTime && panel && { id: 'hint', disabled: true }],
      ...(!!shown && (isRealTime ? { above: shown } : { overlay: [shown] })),
    };
  }

  rendered(): void {
    const { element, session, frame } = this.#host;
    const { game } = session;
    const root = element.shadowRoot!;
    const above = root.querySelector<HTMLElement>('.asking.above');
    frame.stage.style.setProperty('--_asking', `${above?.offsetHeight ?? 0}px`);
    const panel = game?.quiz && this.#panelOf(game);
    const shown = panel ? (panel.verdict ?? panel.asked) : null;
    if (shown === this.#shown) return;
    this.#shown = shown;
    this.#shownAt = performance.now();
    if (!panel || !session.playing) return;
    if (
      !game!.isRealTime &&
      (root.activeElement || element.ownerDocument.activeElement === element.ownerDocument.body)
    )
      root.querySelector<HTMLElement>('.asking')?.focus({ preventScroll: true });
    if (!panel.verdict) this.#readOut(panel);
  }

  get #isCorrecting(): boolean {
    return this.#verdict?.isRight === false;
  }

  /** Nothing while the game is paused, when the question could be looked up, or while a piece is in the hand. */
  #panelOf({ quiz, isRealTime }: Game): Panel | undefined {
    const { session, input } = this.#host;
    if (session.phase !== 'playing' && !session.replay) return;
    const verdict = session.replay ? undefined : this.#verdict;
    if (verdict) {
      const { index, choices } = verdict;
      return { verdict, asked: { index, text: quiz!.list[index].text, choices: [...choices!] } };
    }
    const { asked } = quiz!;
    if (asked && (isRealTime || !input.pointers.active.size)) return { asked };
  }

  #readOut({ asked }: Panel): void {
    const { frame, text } = this.#host;
    const choices = asked.choices.map((choice, at) => `${text.number(at + 1)}: ${choice}`);
    frame.messages.say(`${asked.text} ${choices.join('; ')}`);
  }

  readonly #choose = (choice: number, isTap: boolean): void => {
    const isEarly = isTap && performance.now() - this.#shownAt < EARLY_TAP_MS;
    if (!this.#verdict && !isEarly) this.#host.session.act({ type: 'answer', choice });
  };

  readonly #onKey = (event: KeyboardEvent): void => {
    const { session, dialogs } = this.#host;
    const { key, code, repeat, target, ctrlKey, altKey, metaKey } = event;
    const game = session.playing;
    const isTyped = (target as Element).matches('input,textarea');
    if (!game?.quiz || dialogs.current || isTyped || ctrlKey || altKey || metaKey) return;
    // By its place too, since the digits of a French keyboard need Shift.
    const digit = +(/^[1-4]$/.exec(key) ?? /^Digit([1-4])$/.exec(code)?.slice(1) ?? [0])[0];
    const isOnButton = (target as Element).localName === 'button';
    const goesOn = this.#isCorrecting && /^(Enter| )$/.test(key) && !isOnButton;
    if (!goesOn && !(digit && this.#panelOf(game))) return;
    event.preventDefault();
    if (repeat) return;
    if (goesOn) this.#dismiss();
    else this.#choose(digit - 1, false);
  };

  /** The time to read begins again after a pause. */
  #timeVerdict(): void {
    const verdict = this.#verdict;
    const quiz = this.#host.session.playing?.quiz;
    if (!verdict || !quiz) return this.#timer.clear();
    const readingMs =
      CORRECTION_MS + CORRECTION_MS_A_LETTER * quiz.list[verdict.index].right.length;
    this.#timer.set(verdict.isRight ? RIGHT_MS : readingMs, () => this.#dismiss());
  }

  #dismiss(): void {
    this.#verdict = undefined;
    this.#timer.clear();
    this.#reviewHold();
    this.#host.element.requestUpdate();
  }

  /** No time passes while a correction keeps the player from the game. */
  #reviewHold(): void {
    const { session } = this.#host;
    const isHeld = this.#isCorrecting && this.blocksInput;
    if (isHeld !== session.holds.has('correction')) session.hold('correction', isHeld);
  }
}

/** The parts that a game with questions adds. */
export function questionParts(host: Host): Part[] {
  return [new Asker(host), firstAnswers(host), review(host)];
}
