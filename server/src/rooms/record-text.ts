import type { Puzzle } from '../../../src/engine/puzzle.js';
import { CLOCK, RECORD_VERSION, type GameRecord, type Input } from '../../../src/engine/record.js';
import type { JigsawTypes } from '../../../src/games/jigsaw-board/rules/index.js';

/** About a millisecond of parsing. */
const PART_LENGTH = 32_000;

/** A game's record as JSON. The engine's own copy is written afresh after each move that is tried. */
export class RecordText {
  /** Each is some inputs, parted by commas. */
  readonly parts: string[];

  constructor(
    readonly game: Puzzle<JigsawTypes>,
    parts?: string[],
  ) {
    this.parts = parts ?? [];
    if (!parts) for (const input of game.inputs) this.append(input);
  }

  get head(): Omit<GameRecord, 'inputs'> {
    const { rules, recordedVersion, seed, options, setup } = this.game;
    const names = { version: RECORD_VERSION, game: rules.game, rules: recordedVersion };
    return { ...names, seed, options, setup: { ...setup } };
  }

  get length(): number {
    return this.parts.reduce(
      (sum, part) => sum + part.length + 1,
      JSON.stringify(this.head).length,
    );
  }

  /** Returns how much longer that has made it. */
  append(input: Input): number {
    const { parts } = this;
    const json = JSON.stringify(input);
    if ((parts.at(-1)?.length ?? Infinity) < PART_LENGTH) parts[parts.length - 1] += `,${json}`;
    else parts.push(json);
    return json.length + 1;
  }

  serialize(): string {
    const { stamp, inputs } = this.game;
    const clock = stamp > (inputs.at(-1)?.[0] ?? 0) ? [JSON.stringify([stamp, CLOCK])] : [];
    return `${JSON.stringify(this.head).slice(0, -1)},"inputs":[${[...this.parts, ...clock].join()}]}`;
  }
}
