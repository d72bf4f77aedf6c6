import type { Arcade, ArcadeRules, ArcadeState, ArcadeTypes } from '../../engine/arcade.js';
import type { DeviceInUse } from '../../platform/device.js';
import type { PadHandlers } from '../../platform/gamepads.js';
import type { Optional } from '../../platform/optional.js';
import type { PictureFailure } from '../../platform/picture.js';
import type { Tune } from '../../platform/sound.js';
import type { Definition, InputHandlers, Stage, View } from '../definition.js';

export type Pilot<T extends ArcadeTypes = ArcadeTypes> = (
  state: ArcadeState<T>,
) => T['action'] | undefined;

/** A game that runs by itself, in ticks. `A` types the element's own attributes, and documents them. */
export interface ArcadeDefinition<
  T extends ArcadeTypes = ArcadeTypes,
  A = T['values'],
> extends Definition<Arcade<T>> {
  /** Every released version, the newest last. */
  rules: ArcadeRules<T>[];
  view(stage: ArcadeStage<T, A>, status: ArcadeStatus): ArcadeView<T>;
  /** A fresh pilot for `autopilot`. */
  pilot: Optional<{ createPilot(): Pilot<T> }>;
  /** The music of play. */
  tune?: Tune;
  /** How long the game holds still at its start, for the player to find their place. */
  leadInMs?: number;
  /** Whether it holds still after a person's Play, until they steer. */
  waitsForSteer?: boolean;
}

export interface ArcadeStage<T extends ArcadeTypes = ArcadeTypes, A = unknown> extends Stage<
  T,
  Arcade<T>,
  A
> {
  /** The codes of the keys that are down, oldest first. */
  readonly heldKeys: ReadonlySet<string>;
  /** Tells the author why a picture of the view's own has failed. */
  reportPicture(failure: PictureFailure, prefix: string): void;
}

export interface ArcadeStatus {
  /** How far to draw between the last tick but one (0) and the last (1). */
  readonly blend: number;
  /** Whether the player wants sounds that tell where to go. */
  readonly hasCues: boolean;
  readonly isPiloted: boolean;
  /** Whether the game holds still for a steer, and its clock too. */
  readonly isWaiting: boolean;
  readonly device: Readonly<DeviceInUse>;
}

export interface ArcadeInput extends InputHandlers, PadHandlers {
  /** Before each live tick, unless a pilot steers: the place to turn held input into a steer. */
  beforeTick?(): void;
}

export interface ArcadeView<T extends ArcadeTypes = ArcadeTypes> extends View<T, Arcade<T>> {
  readonly input: ArcadeInput;
  /** A line for the player whose first steer is waited for. */
  howToSteer?(game: Arcade<T>): string;
}

/**
 * What an arcade game's element has, besides what all have.
 *
 * @fires {CustomEvent<{ score, level }>} score - The score has changed.
 */
export interface ArcadeMembers<T extends ArcadeTypes = ArcadeTypes> {
  /** Counts down from this time; the property is in seconds. */
  timeLimit: number | string | null;
  /** Wins the game at this score. */
  goal: number | null;
  /** Scales the pace: `0.5` is half. */
  speed: number;
  /** Lets the built-in pilot play. */
  autopilot: boolean;
  /** Asked for an action at each tick. It wins over `autopilot`. */
  pilot: Pilot<T> | null;
}
