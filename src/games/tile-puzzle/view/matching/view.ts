import type { Change, Puzzle } from '../../../../kit/rules.js';
import { arpeggio, box, controlButton, icons, unseenButton, words } from '../../../../kit/view.js';
import type {
  Box,
  Content,
  Markup,
  PuzzleStage,
  PuzzleView,
  Share,
  Target,
  Timer,
} from '../../../../kit/view.js';
import { canCheck, isLocked, setSizeFor, type MatchSet } from '../../rules/match-set.js';
import type { MatchTypes } from '../../rules/questions.js';
import { MOVE, placed } from '../sounds.js';
import { MatchBoard } from './board.js';
import { MatchInput } from './input.js';
import { adviceFor, describePair } from './speech.js';

type MatchGame = Puzzle<MatchTypes>;

const SOME_WRONG = arpeggio([57, 53], 0.12, { length: 0.25 });
/** How long a finished set stays, which also keeps a second press from checking the next one. */
const FINISHED_MS = 1500;
/** A press on Check this soon after Play, with nothing moved, was meant for Play. */
const SETTLING_MS = 500;
/** The height of a row, in em, where the page sets none: for short texts, and for long ones or pictures. */
const ROW_EM = { short: 4.25, long: 8 };
const SHORT_TEXT = 28;

/** The matching board: questions that stand still, answers to swap beside them, and Check. */
export class MatchingView implements PuzzleView<MatchTypes> {
  readonly input: MatchInput;
  /** A set that is all right, while it shows in place of the next one. */
  #finished?: MatchSet;
  #settledAt = 0;
  readonly #stage: PuzzleStage<MatchTypes>;
  readonly #board: MatchBoard;
  readonly #timer: Timer;

  constructor(stage: PuzzleStage<MatchTypes>) {
    this.#stage = stage;
    this.#board = new MatchBoard(stage);
    this.input = new MatchInput(stage, this.#board);
    this.#timer = stage.life.timer();
    stage.life.whileConnected((listen, view) => {
      listen(view.document.fonts, 'loadingdone', () => this.configuring());
      // The timer does not outlive a move to another place in the page.
      if (this.#finished) this.#timer.set(FINISHED_MS, this.#goOn);
    });
  }

  get blocksInput(): boolean {
    return !!this.#finished;
  }

  /** The rows fill a stage of any shape. */
  aspect(): number {
    return 0;
  }

  configuring(): void {
    this.restyled();
    this.#stage.redraw();
  }

  restyled(): void {
    this.#board.invalidate();
  }

  shown(game: MatchGame): void {
    this.#showFinished(undefined);
    this.input.release();
    this.input.cursor = 0;
    this.#board.open();
    this.#askForHeight(game);
  }

  left(): void {
    this.#showFinished(undefined);
    this.#board.close();
  }

  phaseChanged(): void {
    const { play } = this.#stage;
    if (!play.playing) return;
    this.#settledAt = performance.now() + SETTLING_MS;
    if (play.acceptsInput && !play.startedItself) this.input.sayCells([this.input.cursor]);
  }

  changed({ action, effect: checked }: Change<MatchTypes>, game: MatchGame): void {
    const { input } = this;
    const { play, sound } = this.#stage;
    const { set } = game.world;
    input.release();
    this.#settledAt = 0;
    this.#showFinished(checked?.questions === set.questions ? undefined : checked);
    if (checked)
      input.cursor = Math.max(
        0,
        set.judged.findIndex(({ isRight }) => !isRight),
      );
    if (play.isReplay) return;
    if (checked) this.#tellVerdict(checked, game);
    else if (action?.type === 'swap') {
      sound.play(MOVE, 'move');
      input.sayCells([action.b, action.a]);
    }
  }

  draw(_: number, { world }: MatchGame): boolean {
    const set = this.#finished ?? world.set;
    return this.#board.layOut(set, world.quiz) && this.#board.draw(set, this.input);
  }

  boxOf(target: Target, { world }: MatchGame): Box | undefined {
    const { cell } = target as { cell?: unknown };
    this.#board.layOut(this.#finished ?? world.set, world.quiz);
    return typeof cell === 'number' ? this.#board.boxOf(cell) : undefined;
  }

  /** These rules allow no hints. */
  showHint(): void {}

  present(game: MatchGame, { title }: Readonly<Content>): Share {
    const { play, t } = this.#stage;
    const { count, queue } = game.world.quiz;
    const value = t('questions.tally', { done: count - queue.length, count });
    return {
      // The author's `headline` stands.
      title: title === t('tile.title') ? t('match.title') : title,
      tagline: t('match.tagline'),
      guide: t('match.help'),
      readouts: [{ id: 'progress', value, optional: false }],
      overlay: play.playing ? [this.#spokenBoard(game), this.#checkBar(game)] : [],
    };
  }

  /** A button for each tile, since a screen reader on a touch screen has no arrow keys. */
  #spokenBoard({ world }: MatchGame): Markup {
    const { input } = this;
    const { play, t } = this.#stage;
    const set = this.#finished ?? world.set;
    const buttons = set.tiles.map((_, cell) =>
      unseenButton(
        describePair(set, cell, world.quiz, t),
        () => play.acceptsInput && input.choose(cell),
        isLocked(set, cell) ? undefined : cell === input.picked,
      ),
    );
    return box({ class: 'unseen', label: t('match.board') }, buttons);
  }

  #checkBar({ world, movesLeft }: MatchGame): Markup {
    const { play, t } = this.#stage;
    const set = this.#finished ?? world.set;
    const next = this.input.doubted === set ? t('match.untouched') : adviceFor(set, t);
    const advice = movesLeft > 0 || this.#finished ? next : t('outOfMoves');
    const button = {
      label: t('match.check'),
      icon: icons.CHECK,
      disabled: !canCheck(set),
      run: () => play.acceptsInput && performance.now() >= this.#settledAt && this.input.check(),
    };
    const name = this.#finished ? 'check-bar finished' : 'check-bar';
    return box({ class: name }, words(advice), controlButton(button, true));
  }

  #tellVerdict(checked: MatchSet, { world, phase, progress }: MatchGame): void {
    // The end of a game has its own sound and words.
    if (phase !== 'playing') return;
    const { sound, say, t } = this.#stage;
    const wrong = checked.judged.flatMap(({ isRight }, cell) => (isRight ? [] : cell));
    if (wrong.length) sound.play(SOME_WRONG);
    else sound.play(placed(progress), 'score');
    const corrections = wrong.map((cell) => describePair(checked, cell, world.quiz, t));
    say([adviceFor(checked, t), ...corrections].join(' '));
    if (wrong.length && this.#board.layOut(checked, world.quiz)) this.#board.reveal(wrong[0]);
  }

  /** No time passes while a finished set keeps the player from the next. */
  #showFinished(set: MatchSet | undefined): void {
    this.#finished = set;
    if (set) this.#timer.set(FINISHED_MS, this.#goOn);
    else this.#timer.clear();
    this.#stage.hold(!!set);
  }

  readonly #goOn = (): void => {
    const { play, say, redraw, refresh, t } = this.#stage;
    this.#showFinished(undefined);
    if (play.playing) {
      say(t('match.next'));
      this.input.sayCells([0]);
    }
    redraw();
    void refresh();
  };

  /** One height for the whole game, so that the page stays still from set to set. */
  #askForHeight({ world: { quiz, set } }: MatchGame): void {
    const { play, surface } = this.#stage;
    const isLong =
      quiz.list.some(({ text, right }) => Math.max(text.length, right.length) > SHORT_TEXT) ||
      quiz.list.some(({ text }) => play.questions?.pictureOf(text));
    const rows = Math.max(setSizeFor(quiz.count), set.tiles.length);
    const height = rows * (isLong ? ROW_EM.long : ROW_EM.short);
    surface.element.parentElement?.style.setProperty('--_pairs', `${height}em`);
  }
}
