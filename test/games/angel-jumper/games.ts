import type { Arcade } from '../../../src/engine/arcade.js';
import { dealWith, readOptions } from '../../../src/engine/deal.js';
import { jumperPilot } from '../../../src/games/angel-jumper/assist/pilot.js';
import { jumperEngine, type JumperTypes } from '../../../src/games/angel-jumper/rules/index.js';
import type { Platform, World } from '../../../src/games/angel-jumper/rules/world.js';

export type Jumper = Arcade<JumperTypes>;

export function deal(options: Record<string, unknown> = {}, seed = 'a'): Jumper {
  const { rules } = jumperEngine;
  return jumperEngine.create(dealWith(rules, seed, readOptions(rules, options), {}));
}

/** A game with nothing in view but the angel and whatever `scene` adds. */
export function stage(mode: string, scene: Partial<World>): Jumper {
  const game = deal({ mode });
  Object.assign(game.world, { platforms: [], enemies: [], items: [], score: 1 }, scene);
  return game;
}

export function platform(parts: Partial<Platform>): Platform {
  return { id: -1, x: 100, y: 400, vx: 0, kind: 'normal', factor: 0, ...parts };
}

export function run(game: Jumper, ticks: number): void {
  game.advanceTo(game.ticks + ticks);
}

/** Lets the pilot play until the game ends or has lasted `ticks`. */
export function autoplay(game: Jumper, ticks: number, afterTick?: () => void): Jumper {
  const pilot = jumperPilot();
  while (game.phase === 'playing' && game.ticks < ticks) {
    game.act(pilot(game.snapshot()));
    game.tick();
    afterTick?.();
  }
  return game;
}
