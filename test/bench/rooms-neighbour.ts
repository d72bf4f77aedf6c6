/**
 * For rooms.bench.ts: a small room's answers, while the costliest puzzles are shared and joined. The
 * room has 24 pieces and makes 50 moves a second. Its quiet figure is from before the load and after
 * it. The load is one client in another process, which shares puzzles of 20,000 pieces and an 8 MB
 * photo as fast as it is answered. Their records take turns at the most inputs, the most bytes and the
 * most work.
 */
import { fork } from 'node:child_process';
import { once } from 'node:events';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { atCleanUp } from '../server/kit.js';
import { makeRoom } from '../server/rooms/kit.js';
import { percentile, row } from './report.js';
import { seat, type Player } from './rooms-crowd.js';
import type { Deed } from './rooms-hog.js';

const MOVES_PER_SECOND = 50;
const QUIET_SECONDS = 15;
/** Enough for each kind of puzzle to be shared and joined. */
const JOINS = 6;

/** Moves by the clock, and not by the answers, so that a stall counts for every move that it holds up. */
async function probe(player: Player, isDone: (seconds: number) => boolean): Promise<number[]> {
  const delays: Promise<number>[] = [];
  const start = performance.now();
  for (let turn = 0; !isDone(turn / MOVES_PER_SECOND); turn++) {
    await sleep(start + (turn * 1000) / MOVES_PER_SECOND - performance.now());
    const sentAt = performance.now();
    const move = player.move({ type: 'drop', piece: 0, x: -2, y: turn % 2 });
    delays.push(move.then(() => performance.now() - sentAt));
  }
  return Promise.all(delays);
}

export async function neighbour(url: string): Promise<void> {
  const room = await makeRoom(url);
  const player = await seat(room, room.token);
  const hog = fork(join(import.meta.dirname, 'rooms-hog.ts'), [url]);
  atCleanUp(() => hog.kill());
  await once(hog, 'message');
  const deeds = { shared: 0, joined: 0, refused: 0 };
  hog.on('message', (deed: Deed) => deeds[deed]++);
  const quietly = () => probe(player, (seconds) => seconds >= QUIET_SECONDS);

  await probe(player, (seconds) => seconds >= 3);
  const quiet = await quietly();
  hog.send('begin');
  const busy = await probe(player, () => deeds.joined >= JOINS || hog.exitCode !== null);
  if (!hog.kill()) throw new Error('The costly clients have failed.');
  // The server still stores the upload that was under way.
  await probe(player, (seconds) => seconds >= QUIET_SECONDS);
  quiet.push(...(await quietly()));
  player.socket.close();

  const [quietMs, busyMs] = [quiet, busy].map((sample) => percentile(sample, 0.95));
  const more = (sample: number[]) => {
    const [median, high, longest] = [0.5, 0.99, 1].map((at) => percentile(sample, at).toFixed(1));
    return `median ${median}, 99th ${high}, longest ${longest}`;
  };
  row("A small room's answer, 95th percentile", quietMs, { unit: 'ms', note: more(quiet) });
  row('The same beside the costliest puzzles', busyMs, { unit: 'ms', note: more(busy) });
  row('Against its quiet figure', busyMs / quietMs, {
    unit: 'times',
    atMost: 2,
    note: `${deeds.shared} shared, ${deeds.joined} joins and ${deeds.refused} refused, in ${Math.round(busy.length / MOVES_PER_SECOND)} s`,
  });
}
