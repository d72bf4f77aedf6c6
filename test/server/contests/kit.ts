import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { mock } from 'node:test';
import { createGame, snakePilot, solveSliding } from '../../../src/engine.js';
import { ADMIN_TOKEN, request, scratchFolder } from '../kit.js';

export const SLIDING = { game: 'sliding-puzzle', options: { size: 3, scramble: 6 }, rank: 'moves' };

export const OWNER = { authorization: `Bearer ${encodeURIComponent(ADMIN_TOKEN)}` };

export function codesFile(...codes: string[]): string {
  const path = join(scratchFolder(), 'codes.csv');
  writeFileSync(path, ['code', ...codes].join('\r\n'));
  return path;
}

/** Stops the server's clock, and returns the function that moves it on. */
export function holdClock(at = Date.now()) {
  mock.method(Date, 'now', () => at);
  return (ms: number) => (at += ms);
}

/** Asks the owner's routes, with the token. */
export function owner(url: string) {
  return async (path: string, method?: string, body?: object) =>
    (await request(`${url}/admin/contests${path}`, body, OWNER, method)).body;
}

/** Sends the owner's page a list of codes. `path` is under the contest's `/codes`. */
export async function sendCodes(url: string, list: string | Buffer, path = '', contest = 'spring') {
  const response = await fetch(`${url}/admin/contests/${contest}/codes${path}`, {
    method: 'POST',
    headers: { ...OWNER, 'content-type': 'text/csv' },
    body: list,
  });
  return (await response.json()) as any;
}

/** A won record, with two more moves than the fewest for each detour. */
export function slidingWin({ seed, options }, detours = 0) {
  const game = createGame('sliding-puzzle', { ...options, seed });
  const { cells } = solveSliding(game.state.tiles, game.state.cols);
  const detour = [cells[0], game.state.tiles.indexOf(0)];
  for (const cell of [...Array(detours).fill(detour).flat(), ...cells])
    game.act({ type: 'slide', cell });
  return game.save();
}

/** A snake that is steered well up to a score, and then not at all. */
export function snakeRun({ seed, options }, score = Infinity) {
  const game = createGame('snake-game', { ...options, seed });
  const pilot = snakePilot();
  while (game.state.phase === 'playing') {
    const action = game.state.score < score && pilot(game.state);
    if (action) game.act(action);
    game.tick();
  }
  return game.save();
}

/** The routes of a contest, as one address sees them. */
export function client(url: string, address?: string, contest = 'spring') {
  const headers: Record<string, string> = address ? { 'x-forwarded-for': address } : {};
  const ask = (path: string, body?: unknown) =>
    request(`${url}/contests/${contest}${path}`, body, headers);
  const deal = async (token?: string) => (await ask('/rounds', { token })).body;
  const enter = (round, name, record = slidingWin(round)) =>
    ask('/entries', { round: round.round, name, record });
  return {
    ask,
    deal,
    enter,
    leaders: async (period = 'all') => (await ask(`/leaders?period=${period}`)).body,
    standing: async (token: string) => (await ask('/standing', { token })).body,
    async play(name: string, detours = 0, token?: string) {
      const round = await deal(token);
      return { ...round, ...(await enter(round, name, slidingWin(round, detours))).body };
    },
  };
}
