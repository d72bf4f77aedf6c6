import { clamp, easeOut, lerp } from '../../../kit/rules.js';
import { drawAngel, type Pose } from './art/angel.js';
import { TURN, discs, type Pen, type Stamp } from './art/pen.js';
import { skinOf } from './art/skins.js';
import { ANGEL_HEIGHT, ANGEL_WIDTH, FULL_POWER, JUMP_SPEED, type World } from '../rules/world.js';

const SQUASH_TICKS = 9;
const SOMERSAULT_TICKS = 34;
const BLINK_EVERY = 170;
/** Where in the view it is seen to fall. */
const FALL_LINE = 190;
const BUBBLE = discs(0, 0, 54);

/** How the angel carries itself. Its times are in ticks, so that a pause freezes it. */
export class AngelAnimator {
  #lean = 0;
  #bouncedAt = -Infinity;
  #sprungAt = -Infinity;

  ticked({ steer }: World): void {
    this.#lean = lerp(this.#lean, steer / FULL_POWER, 0.22);
  }

  bounced(tick: number, isSpring: boolean): void {
    this.#bouncedAt = tick;
    if (isSpring) this.#sprungAt = tick;
  }

  /** Draws from the angel's top-left corner. `tumble` runs from 0 to 1 once the game is lost. */
  draw(pen: Pen, world: World, time: number, tumble: number, hero?: Stamp): void {
    const { angel, boosted, flight, end } = world;
    const motion = pen.look.reducedMotion ? 0 : 1;
    const lean = this.#lean;
    const sinceBounce = clamp((time - this.#bouncedAt) / SQUASH_TICKS, 0, 1);
    const { isLively } = skinOf(pen.look);
    // Flat on landing, then long for as long as it is fast.
    const speed = time && !end ? Math.min(Math.abs(angel.vy) / JUMP_SPEED, 1.3) : 0;
    const stretch = isLively ? 0.13 * speed * speed * Math.min(1, sinceBounce * 2) : 0;
    const squash =
      motion * ((isLively ? 0.34 : 0.26) * (1 - sinceBounce) * Math.cos(sinceBounce * 5) - stretch);
    const somersault = easeOut((time - this.#sprungAt - 3) / SOMERSAULT_TICKS);
    const angle = motion * (0.2 * lean + TURN * (somersault + 1.2 * tumble));

    let mood: Pose['mood'] = time % BLINK_EVERY > BLINK_EVERY - 6 ? 'blink' : 'calm';
    if (boosted) mood = 'joy';
    if (angel.vy > JUMP_SPEED - 2) mood = 'fright';
    if (end) mood = isLively && end === 'fell' ? 'fright' : 'dazed';
    const pose: Pose = {
      flap: motion * Math.sin(time * (flight ? 0.9 : 0.42) + (isLively ? tumble * 45 : 0)),
      gaze: lean,
      fall: time && motion * clamp(angel.vy / JUMP_SPEED, -1, 1),
      mood,
      isWinged: flight > 0,
    };

    const figure = (): void => (hero ? pen.pose(hero) : drawAngel(pen, pose));
    const whole = (): void => {
      if (world.shield) {
        pen.tint(BUBBLE, '#a5dcff55');
        pen.line(BUBBLE, '#58b4ff', 2);
        pen.line('M-43-18q7-18 24-25', '#fff', 3);
      }
      pen.at(0, ANGEL_HEIGHT / 2, figure, 0, 1 + squash, 1 - squash);
    };
    // It is thrown up, or the view catches up with it, and then it drops out of sight.
    const lift = Math.max(0, angel.y - FALL_LINE) * easeOut(tumble * 3);
    const drop = motion * (isLively ? 480 * tumble ** 5 - lift : tumble * (900 * tumble - 560));
    pen.at(ANGEL_WIDTH / 2, ANGEL_HEIGHT / 2 + drop, whole, angle);
  }
}
