import type { Arcade } from '../../../../kit/rules.js';
import { Particles } from '../../../../kit/view.js';
import type { ArcadeStage, ArcadeStatus, Note, Share } from '../../../../kit/view.js';
import type { JumperTypes } from '../../rules/index.js';
import { MISHAP_POINTS } from '../../rules/questions.js';
import { RIGHT_POINTS } from '../../rules/row-physics.js';
import { flip, type AskingWorld, type Row } from '../../rules/row.js';
import { ANGEL_WIDTH, VIEW_HEIGHT } from '../../rules/world.js';
import type { Pen } from '../art/pen.js';
import { scaleOf } from '../viewport.js';
import { RowInput } from './row-input.js';
import { RowPainter } from './row-painter.js';

type Jumper = Arcade<JumperTypes>;

/** A note for each place in the row, and a tick that rises while the angel stays there. */
const AIM_PITCHES = [65, 69, 72, 77];
const CHARGE_BEAT = 15;
const MISHAP: Note[] = [{ pitch: 60, to: 45, length: 0.3, wave: 'square', volume: 0.4 }];
/** "Let go" waits for this long, so that it does not flash by at each steer. */
const LET_GO_TICKS = 12;
/** The last answer ends the game, so its throw is only drawn. */
const LAST_THROW = { ms: 700, height: 700 };

/** All that the view adds for a game with questions. */
export class RowView {
  readonly input: RowInput;
  readonly #stage: ArcadeStage<JumperTypes>;
  readonly #status: ArcadeStatus;
  readonly #particles = new Particles(() => this.#stage.look);
  /** By pen, so that it goes when the size or the look changes, or the game is far away. */
  readonly #painters = new WeakMap<Pen, RowPainter>();
  /** The state after the last change, to compare the next one with. */
  #before: { aim?: number; mishaps: number; left: number };
  #wonAt?: number;

  constructor(stage: ArcadeStage<JumperTypes>, status: ArcadeStatus, game: Jumper) {
    this.#stage = stage;
    this.#status = status;
    this.#before = this.#note(game.world as AskingWorld);
    this.input = new RowInput(stage.surface);
    this.input.interrupt();
  }

  /** Whether the angel is at a row, where a cue has nowhere to lead. */
  isAtRow({ world }: Jumper): boolean {
    return (world as AskingWorld).row.stage !== 'climbing';
  }

  changed(game: Jumper): void {
    const world = game.world as AskingWorld;
    const { sound, t, look, text } = this.#stage;
    const { row, angel } = world;
    const [before, now] = [this.#before, (this.#before = this.#note(world))];
    const pop = (points: string): void => {
      const y = Math.min(angel.y, VIEW_HEIGHT - 150);
      this.#particles.pop(angel.x + ANGEL_WIDTH / 2, -flip(world, y), 26, look.text, points);
    };
    if (now.left < before.left) pop(`\u200e+${text.number(RIGHT_POINTS)}`);
    if (now.mishaps > before.mishaps) {
      pop(`\u200e−${text.number(MISHAP_POINTS)}`);
      sound.play(MISHAP);
    }
    if (game.phase === 'solved') this.#wonAt = performance.now();
    const { aim, steady, stage, choices } = row;
    if (stage !== 'open' || aim === undefined) return;
    const pitch = AIM_PITCHES[aim];
    if (aim !== before.aim) sound.play([{ pitch, length: 0.1, volume: 0.5 }]);
    if (world.steer) return;
    if (steady === 1) this.#stage.say(t('jumper.ask.under', { answer: choices[aim] }));
    if (steady && steady % CHARGE_BEAT === 0)
      sound.play([{ pitch: pitch + (4 * steady) / CHARGE_BEAT, length: 0.06, wave: 'sine' }]);
  }

  /** Draws the rows. Returns how far over its place to draw the angel, and whether anything still moves. */
  draw(pen: Pen, game: Jumper, height: number, now: number): { lift: number; isMoving: boolean } {
    const { play, look, surface } = this.#stage;
    const colors = play.questions?.colors;
    if (!colors) return { lift: 0, isMoving: false };
    if (!this.#painters.has(pen))
      this.#painters.set(pen, new RowPainter(pen, colors, scaleOf(surface)));
    const painter = this.#painters.get(pen)!;
    const { row, passed, steer, quiz } = game.world as AskingWorld;
    const scene = { height, isSteering: !!steer };
    if (passed) painter.draw(passed, { ...scene, isOver: true });
    painter.draw(row, { ...scene, isOver: quiz.isDone, hint: this.#hint(row, steer) });
    let isMoving = false;
    pen.at(0, VIEW_HEIGHT + height, () => (isMoving = this.#particles.draw(pen.context, now)));
    const isThrown = quiz.isDone && this.#wonAt !== undefined && !look.reducedMotion;
    const thrown = isThrown ? Math.min(1, Math.max(0, now - this.#wonAt!) / LAST_THROW.ms) : 0;
    return { lift: thrown * LAST_THROW.height, isMoving: isMoving || (isThrown && thrown < 1) };
  }

  present(): Share {
    const { t } = this.#stage;
    // The usual help, but for its first line, which says not to fall.
    const [, ...steering] = t('jumper.help').split('\n');
    return {
      tagline: t('jumper.ask.tagline'),
      guide: [t('jumper.ask.help'), ...steering].join('\n'),
    };
  }

  #hint({ stage, steady, ticks, aim }: Row, steer: number): string | undefined {
    const { t, play } = this.#stage;
    if (!play.playing || this.#status.isPiloted) return;
    const isHeld =
      stage === 'arriving' ? ticks > LET_GO_TICKS : aim !== undefined && steady > 2 * LET_GO_TICKS;
    if (stage !== 'arriving' && stage !== 'open') return;
    if (steer && isHeld) return t('jumper.ask.letGo');
    if (stage === 'open')
      return t(this.#status.device.value === 'touch' ? 'jumper.ask.touch' : 'jumper.ask.keys');
  }

  #note({ row, mishaps, quiz }: AskingWorld): { aim?: number; mishaps: number; left: number } {
    return { aim: row.aim, mishaps, left: quiz.queue.length };
  }
}
