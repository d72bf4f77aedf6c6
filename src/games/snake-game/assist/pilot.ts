import { DIRECTIONS } from '../../../kit/rules.js';
import type { SnakeAction } from '../rules/index.js';
import { LanePilot } from './lane-pilot.js';
import { GreedyPilot } from './greedy-pilot.js';
import type { PilotState } from './pilot-state.js';
import { RoamingPilot } from './roaming-pilot.js';

/**
 * Makes a pilot for `<snake-game>`: given the state before a tick, it returns the turn to make, if
 * any. It fills every open board that has an even side, and can take over a game at any point.
 * With questions it eats no answer.
 */
export function snakePilot(): (state: PilotState) => SnakeAction | undefined {
  let greedyPilot: GreedyPilot;
  let lanePilot: LanePilot | undefined;
  let roamingPilot: RoamingPilot;
  let lastBoard = '';
  let lastTick = 0;

  return (state) => {
    const { cols, rows, tick, heading, snake, wrap, walls, portals, poison, players, turns } =
      state;
    // A turn that already waits settles this step, and a second one would come a step late.
    if (turns?.length) return;
    const board = [cols, rows, wrap, walls?.length, walls?.[0], portals, !players].join();
    if (state.plates) {
      const withPlates = board + JSON.stringify(state.plates);
      if (withPlates !== lastBoard) roamingPilot = new RoamingPilot(state);
      lastBoard = withPlates;
      return roamingPilot.next(state);
    }
    if (board !== lastBoard || !tick || (tick !== lastTick && tick !== lastTick + 1)) {
      greedyPilot = new GreedyPilot(state);
      lanePilot = undefined;
    }
    lastBoard = board;
    lastTick = tick;
    const isOpen = !walls?.length && !portals?.length && !poison?.length && !players;
    if (!isOpen) lanePilot = undefined;
    else if (!lanePilot?.follow(state)) lanePilot = new LanePilot(state);

    // A snake that is out of lane roams, but in lane where it can, until its whole body is sound.
    const cell =
      lanePilot?.next(state) ?? greedyPilot.next(state, (to) => !!lanePilot?.isInLane(to));
    const [[x, y], tail] = [snake[0], snake.at(-1)!];
    const link = (y * cols + x) * 4;
    const ahead = DIRECTIONS.indexOf(heading);
    // With no free cell left, it still does not take the one that the tail is leaving.
    const isRight = (to: number): boolean =>
      cell === undefined ? to !== tail[1] * cols + tail[0] : to === cell;
    const way = [ahead, (ahead + 1) & 3, (ahead + 3) & 3].find((way) =>
      isRight(greedyPilot.links[link + way]),
    );
    return way === undefined || way === ahead ? undefined : { type: 'steer', to: DIRECTIONS[way] };
  };
}

export { snakePilot as createPilot };
