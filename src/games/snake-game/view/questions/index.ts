/** All that the snake needs for questions. Only a page that has some fetches this. */
import type { Arcade } from '../../../../kit/rules.js';
import {
  modePicker,
  wordPicker,
  type ArcadeStage,
  type ArcadeStatus,
  type Picker,
  type Share,
} from '../../../../kit/view.js';
import type { SnakeTypes } from '../../rules/index.js';
import { ASKING_MODES } from '../../rules/questions/index.js';
import type { AskingWorld, Stop } from '../../rules/questions/world.js';
import type { Layer, SnakePainter } from '../painter.js';
import { MODE_ICONS, PACE_ICONS } from '../pickers.js';
import { CRASH_SOUND } from '../sounds.js';
import { CRASH_KEYS, controlsLine } from '../words.js';
import { PlatePainter, drawWays, type ShownAnswers } from './plate-painter.js';

export { askingRules } from '../../rules/questions/index.js';
export { strings } from './strings.js';

type Game = Arcade<SnakeTypes>;
type Stage = ArcadeStage<SnakeTypes>;

/** A steer that comes this soon after a crash was meant to avoid it. */
const DAZE_MS = 350;

const worldOf = ({ world }: Game): AskingWorld => world as AskingWorld;

/** The pickers of pace and mode, with only what a game with questions has. */
export function askingPickers(stage: Stage): Picker<Game>[] {
  const { classic: _, ...paces } = PACE_ICONS;
  const pace = wordPicker(stage, 'snake', 'pace', paces, 'easy');
  const modes = Object.fromEntries(ASKING_MODES.map((word) => [word, MODE_ICONS[word]]));
  // The options leave out the default pace.
  const render = ({ world }: Game): unknown =>
    pace.render({ options: { pace: world.pace } } as Game);
  return [{ ...pace, render }, modePicker(stage, 'snake', modes)];
}

/** The view's share of a game with questions. The panel above the field is the host's. */
export class AskingView {
  /** The latest stop that has been shown, and when. */
  #stop?: Stop;
  #stoppedAt = -Infinity;
  #dazedUntil = 0;
  readonly #plates = new PlatePainter();
  readonly #stage: Stage;
  readonly #status: ArcadeStatus;
  readonly #painter: SnakePainter;

  constructor(stage: Stage, status: ArcadeStatus, painter: SnakePainter) {
    this.#stage = stage;
    this.#status = status;
    this.#painter = painter;
  }

  /** Until the next question shows, a steer was still meant for the last one. */
  get ignoresSteers(): boolean {
    return !!this.#stage.play.questions?.verdict() || performance.now() < this.#dazedUntil;
  }

  shown(game: Game): void {
    this.#stop = worldOf(game).stop;
    this.#stoppedAt = -Infinity;
    this.#dazedUntil = 0;
  }

  /** Shows an answer or a crash, if there has just been one. */
  changed(game: Game): void {
    const world = worldOf(game);
    const { stop } = world;
    if (!stop || stop === this.#stop) return;
    this.#stop = stop;
    this.#stoppedAt = performance.now();
    const { cause, head, points } = stop;
    const { t, text, sound, say } = this.#stage;
    const { effects } = this.#painter;
    if (cause === 'right')
      effects.ate(world, { kind: 'rat', cell: head }, `+${text.number(points)}`);
    if (cause === 'right' || cause === 'wrong') return;
    this.#dazedUntil = this.#stoppedAt + DAZE_MS;
    if (!world.is.zen) effects.crashed(world, [stop]);
    if (points) effects.scored(world, head, text.number(points));
    sound.play(CRASH_SOUND);
    if (!this.#status.isPiloted)
      say(`${t(CRASH_KEYS[cause]!)} ${t('pointCount', { count: world.score })}`);
  }

  draw(now: number, game: Game): boolean {
    const world = worldOf(game);
    // No tick follows a meal, so the step into it keeps its own time.
    const bite = Math.min(Math.max(now - this.#stoppedAt, 0) / game.tickMs, 1);
    const blend = !world.hasStepped ? 1 : world.isResting ? bite : this.#status.blend;
    const drawAnswers = (layer: Layer): void => {
      const answers = this.#answersOf(world);
      if (answers) this.#plates.draw(layer, answers);
      if (answers && !answers.marks && world.isResting) drawWays(layer, world);
    };
    return (
      this.#painter.draw(now, world, blend, [], drawAnswers) || (!!world.isResting && blend < 1)
    );
  }

  present(): Share {
    const { t } = this.#stage;
    return {
      tagline: t('snake.ask.tagline'),
      guide: t('snake.ask.help'),
      overlay: [controlsLine(this.#stage, 'snake.ask.keys', 'snake.ask.touch')],
    };
  }

  /** The field shows what the panel does: nothing before Play or in a pause, and an answer's verdict. */
  #answersOf({ quiz, plates, stop }: AskingWorld): ShownAnswers | undefined {
    const { questions, phase, isReplay } = this.#stage.play;
    if (!questions || (phase !== 'playing' && !isReplay)) return;
    const { colors } = questions;
    const verdict = questions.verdict();
    if (!verdict || !stop) return { plates, colors, choices: quiz.asked?.choices ?? [] };
    const choices = verdict.choices!;
    const { right } = quiz.list[verdict.index];
    const marks = choices.map((choice) =>
      choice === right ? 'right' : choice === verdict.given ? 'wrong' : undefined,
    );
    return { plates: stop.plates, colors, choices, marks };
  }
}
