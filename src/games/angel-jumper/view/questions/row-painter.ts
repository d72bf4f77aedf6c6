import { clamp, lerp } from '../../../../kit/rules.js';
import { CHARGE_TICKS } from '../../rules/row-physics.js';
import {
  HOME_REACH,
  ROW_HEIGHT,
  homeOf,
  middleOf,
  padOf,
  widthOf,
  type Row,
} from '../../rules/row.js';
import { VIEW_HEIGHT, VIEW_WIDTH } from '../../rules/world.js';
import { GOLD, Pen, TURN, type Stamp } from '../art/pen.js';
import {
  BANK,
  CROSS,
  PAD_DEPTH,
  PAD_RADIUS,
  SIGN_HEIGHT,
  TICK,
  hintStamp,
  padStamp,
  signsOf,
} from './art.js';

const FADE_TICKS = 12;
const BREAK_TICKS = 16;
/** How far over the answers the hint is. */
const HINT_HEIGHT = 42;
const BEAM_INSET = 6;
const CRACK = 'l-6 14 9 12-8 14 6 12-3 20';

interface Scene {
  /** The altitude of the view's bottom, as it is drawn. */
  height: number;
  isSteering: boolean;
  /** Whether the row is behind the angel, or the game is won. */
  isOver: boolean;
  hint?: string;
}

/** Draws rows for one size and look. */
export class RowPainter {
  /** Every question has new signs, and a pen keeps all that it has drawn. So each row has its own. */
  readonly #signs = new WeakMap<Row, { pen: Pen; stamps: Stamp[] }>();
  readonly #hints = new Map<string, Stamp>();
  readonly #pads: Stamp[];
  readonly #pen: Pen;
  readonly #colors: readonly string[];
  readonly #scale: number;

  constructor(pen: Pen, colors: readonly string[], scale: number) {
    this.#pen = pen;
    this.#colors = colors;
    this.#scale = scale;
    this.#pads = colors.map((color, choice) => padStamp(choice, color));
  }

  draw(row: Row, scene: Scene): void {
    const pen = this.#pen;
    const floor = VIEW_HEIGHT + scene.height - (row.floor.altitude ?? Infinity);
    const top = floor - ROW_HEIGHT;
    if (floor < -VIEW_HEIGHT || top > VIEW_HEIGHT + HINT_HEIGHT) return;
    if (row.stage !== 'climbing') pen.at(0, pen.snap(floor), () => this.#drawFloor(row, scene));
    pen.at(0, pen.snap(top), () => {
      this.#drawSigns(row, scene);
      if (scene.hint) pen.place(this.#hint(scene.hint), VIEW_WIDTH / 2, -HINT_HEIGHT);
    });
  }

  #hint(text: string): Stamp {
    if (!this.#hints.has(text)) this.#hints.set(text, hintStamp(text));
    return this.#hints.get(text)!;
  }

  #drawFloor(row: Row, { isSteering }: Scene): void {
    const [pen, colors] = [this.#pen, this.#colors];
    const { stage, aim, ticks, steady } = row;
    if (stage === 'arriving') pen.fade(ticks / FADE_TICKS);
    pen.place(BANK, 0, pen.look.forcedColors ? 12 : 6);
    if (stage === 'arriving') pen.fade(0.4);
    else if (stage !== 'open') return;
    row.choices.forEach((_, choice) => {
      const x = padOf(row, choice);
      const isAimed = stage === 'open' && choice === aim;
      const charge = isAimed && !isSteering ? steady / CHARGE_TICKS : 0;
      if (stage === 'open') this.#drawBeam(row, choice, isAimed, charge);
      pen.place(this.#pads[choice], x, PAD_DEPTH);
      if (!charge) return;
      pen.context.beginPath();
      pen.context.arc(x, PAD_DEPTH, PAD_RADIUS + 5, -TURN / 4, TURN * (charge - 1 / 4));
      pen.stroke(pen.look.forcedColors ? pen.look.text : pen.look.dark ? GOLD : colors[choice], 5);
    });
  }

  /** A column of light from the floor up to an answer. It fills while the angel stays in it. */
  #drawBeam(row: Row, choice: number, isAimed: boolean, charge: number): void {
    const pen = this.#pen;
    const { context, look } = pen;
    const [home, width] = [homeOf(row), widthOf(row)];
    const tops = [choice * width + BEAM_INSET, (choice + 1) * width - BEAM_INSET];
    // Its foot is as wide as the place where the angel counts as under that answer.
    const feet = tops.map((x) =>
      x < home ? Math.min(x, home - HOME_REACH) : Math.max(x, home + HOME_REACH),
    );
    const trace = (share: number): void => {
      const y = (SIGN_HEIGHT - ROW_HEIGHT) * share;
      context.beginPath();
      context.moveTo(feet[0], 0);
      for (const side of [0, 1]) context.lineTo(lerp(feet[side], tops[side], share), y);
      context.lineTo(feet[1], 0);
    };
    const color = look.forcedColors ? look.text : this.#colors[choice];
    const shine = (share: number, opacity: number): void =>
      pen.at(0, 0, () => {
        trace(share);
        pen.fade(opacity);
        pen.fill(color);
      });
    shine(1, look.dark && !look.forcedColors ? 0.3 : 0.16);
    if (!isAimed) return;
    trace(1);
    pen.stroke(look.dark && !look.forcedColors ? GOLD : color, 3);
    shine(charge, 0.7);
  }

  #drawSigns(row: Row, { isOver }: Scene): void {
    const { stage, verdict, ticks } = row;
    const { pen, stamps } = this.#signsOf(row);
    const isJudged = verdict && (isOver || stage === 'falling');
    stamps.forEach((sign, choice) => {
      const x = pen.snap(middleOf(row, choice));
      const isRight = isJudged && choice === verdict.right;
      const isBroken = isJudged && !isRight && choice === verdict.given;
      pen.at(x, 0, () => {
        if (isBroken) return this.#drawBroken(pen, sign, isOver ? 1 : ticks / BREAK_TICKS);
        if (isJudged && !isRight) pen.fade(0.35);
        pen.place(sign, 0, 0);
        if (isRight) this.#pen.place(TICK, 0, SIGN_HEIGHT + 14);
      });
    });
  }

  #drawBroken(pen: Pen, sign: Stamp, share: number): void {
    const gone = clamp(share, 0, 1);
    const moved = pen.look.reducedMotion ? 0 : gone;
    this.#pen.place(CROSS, 0, SIGN_HEIGHT / 2);
    pen.fade(1 - gone * gone);
    for (const side of [-1, 1]) {
      const half = (): void => {
        pen.context.clip(new Path2D(`M${side * 99}-4H2${CRACK}H${side * 99}z`));
        pen.place(sign, 0, 0);
      };
      pen.at(side * (3 + 24 * moved), 110 * moved * moved, half, side * 0.6 * moved);
    }
  }

  #signsOf(row: Row): { pen: Pen; stamps: Stamp[] } {
    if (!this.#signs.has(row)) {
      const { context, look, pixels } = this.#pen;
      const pen = new Pen(context, look, pixels);
      pen.at(0, 0, () => {
        this.#signs.set(row, { pen, stamps: signsOf(pen, row, this.#colors, this.#scale) });
      });
    }
    return this.#signs.get(row)!;
  }
}
