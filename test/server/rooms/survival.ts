/** What the tests of a killed server share. */
import assert from 'node:assert/strict';
import { until } from '../kit.js';
import { home, recordOf, storedRecord, type play, type Room } from './kit.js';

const PIECES = 300;

export const LONG_GAME = { record: recordOf({ size: '20x15' }) };

/** Has the players place every piece, and calls `crash` a third of the way through. */
export async function playThrough(
  room: Room,
  players: Awaited<ReturnType<typeof play>>[],
  crash: () => Promise<unknown>,
): Promise<void> {
  const playing = players.map(async (player, index) => {
    for (let piece = index; piece < PIECES; piece += players.length) {
      player.make(home(piece, 20));
      await player.decided();
    }
  });
  await until(() => players[0].confirmed.length > PIECES / 3);
  const acknowledged = players.map(({ shared }) => [...shared!.game.inputs]);
  await crash();
  await Promise.all(playing);
  await until(() => players.every(({ shared }) => shared!.game.phase === 'solved'));
  const { inputs } = await storedRecord(room);
  assert.equal(inputs.length, PIECES);
  for (const known of acknowledged) assert.deepEqual(inputs.slice(0, known.length), known);
  for (const { shared } of players) assert.deepEqual(shared!.game.inputs, inputs);
}
