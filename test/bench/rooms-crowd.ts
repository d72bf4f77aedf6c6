/** Simulated players for rooms.bench.ts. They speak the protocol, and keep no game. */
import { setTimeout as sleep } from 'node:timers/promises';
import { io } from 'socket.io-client';
import { createRandom } from '../../src/engine/random.js';
import { POINT_MS, ROOM_PROTOCOL } from '../../src/engine/room-protocol.js';
import { newToken } from '../../src/wrappers/room/server.js';
import type { Room } from '../server/rooms/kit.js';

const MOVES_PER_SECOND = 50;

let addresses = 0;

/** As a proxy would name a client. The benchmark's server trusts loopback, and limits each address. */
export function newClient(): Record<string, string> {
  return { 'x-forwarded-for': `2001:db8:${(++addresses).toString(16)}::1` };
}

export async function seat({ url, room }: Room, token = newToken()) {
  const socket = io(url, { transports: ['websocket'], forceNew: true, extraHeaders: newClient() });
  const request = { protocol: ROOM_PROTOCOL, room, token, sender: 's' };
  const { you, error } = await socket.emitWithAck('join', {
    ...request,
    name: `Player ${addresses}`,
  });
  if (error) throw new Error(error);
  let serial = 0;
  return {
    socket,
    you: you as number,
    get serial() {
      return serial;
    },
    /** Resolves once all are decided, after waiting out the limit on the rate if it must. */
    async move(...actions: object[]): Promise<void> {
      const moves = actions.map((action) => ({ serial: ++serial, seen: 1e9, action }));
      for (const last = serial; ;) {
        const answer = await socket.emitWithAck('moves', 1, moves);
        if (answer.serial >= last) return;
        if (answer.code === 'rate') await sleep(100);
        else if (answer.error) throw new Error(answer.error);
      }
    },
  };
}

export type Player = Awaited<ReturnType<typeof seat>>;

/**
 * Every cursor moves all the time. Each player in turn drops a piece, which they have carried for a
 * second; every other one goes home. Gives the time from each drop until the last player has it.
 */
export async function bustle(
  players: Player[],
  { cols, rows }: { cols: number; rows: number },
  pieces: number[],
  seconds: number,
): Promise<number[]> {
  const random = createRandom('crowd', `${pieces.length}`);
  const held = new Map<Player, number>();
  const waits = new Map<string, { sentAt: number; left: number }>();
  const delays: number[] = [];
  const placeOf = (index: number): number[] => {
    const angle = performance.now() / 900 + index;
    const around = [
      cols * ((index % 10) / 10) + 4 * Math.cos(angle),
      rows * (index / 100) + 4 * Math.sin(angle),
    ];
    return around.map((value) => +value.toFixed(2));
  };
  const timers = players.map((player, index) => {
    player.socket.off('entries').on('entries', (_round, _from, [[, by, , serial]]) => {
      const wait = waits.get(`${by} ${serial}`);
      if (wait && !--wait.left) delays.push(performance.now() - wait.sentAt);
    });
    const point = (): unknown =>
      player.socket.emit('point', [
        ...placeOf(index),
        ...(held.has(player) ? [held.get(player)] : []),
      ]);
    return sleep(random.below(POINT_MS)).then(() => setInterval(point, POINT_MS));
  });
  const moves: Promise<void>[] = [];
  const start = performance.now();
  for (let turn = 0; turn < seconds * MOVES_PER_SECOND; turn++) {
    await sleep(start + (turn * 1000) / MOVES_PER_SECOND - performance.now());
    const player = players[turn % players.length];
    const piece = held.get(player) ?? pieces.pop()!;
    const [x, y] =
      turn % 2
        ? placeOf(turn % players.length)
        : [(piece % cols) + 0.5, Math.floor(piece / cols) + 0.5];
    held.delete(player);
    held.set(players[(turn + MOVES_PER_SECOND) % players.length], pieces.pop()!);
    waits.set(`${player.you} ${player.serial + 1}`, {
      sentAt: performance.now(),
      left: players.length,
    });
    moves.push(player.move({ type: 'drop', piece, x, y }));
  }
  await Promise.all(moves);
  for (const timer of timers) clearInterval(await timer);
  for (const { socket } of players) socket.emit('point', []);
  await sleep(200);
  if (delays.length < moves.length * 0.98)
    throw new Error(`Only ${delays.length} of ${moves.length} moves came.`);
  return delays;
}
