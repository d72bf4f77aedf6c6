/** For rooms-neighbour.ts, in a process of its own: shares the costliest puzzles, and joins them. */
import { randomBytes } from 'node:crypto';
import { setTimeout as sleep } from 'node:timers/promises';
import { io } from 'socket.io-client';
import { LIMITS } from '../../server/src/rooms/limits.js';
import { range } from '../../src/engine/numbers.js';
import { ROOM_PROTOCOL } from '../../src/engine/room-protocol.js';
import { newToken } from '../../src/wrappers/room/server.js';
import { COSTLIEST } from '../server/rooms/costly.js';
import { PNG, manage, type Room } from '../server/rooms/kit.js';

export type Deed = 'shared' | 'joined' | 'refused';

const GUESTS = 2;
const REFUSED_EVERY_MS = 500;

const [url] = process.argv.slice(2);
const client = newToken();
const photo = Buffer.concat([PNG, randomBytes(LIMITS.photoBytes)], LIMITS.photoBytes);
const bodies = [COSTLIEST.inputs, COSTLIEST.bytes, COSTLIEST.work].map((record) =>
  Buffer.from(
    JSON.stringify({ name: 'Host', client, record: record(), photo: photo.toString('base64') }),
  ),
);
const tell = (deed: Deed | 'ready') => process.send!(deed);

async function share(body: BodyInit): Promise<Room> {
  const headers = { 'content-type': 'application/json' };
  const response = await fetch(`${url}/rooms`, { method: 'POST', headers, body });
  if (!response.ok) throw new Error(await response.text());
  tell('shared');
  return { url, ...(await response.json()) };
}

/** Joins, fetches the photo and moves every piece. Resolves to the code of the refusal, if there is one. */
async function visit({ room }: Room, name?: string): Promise<string | undefined> {
  const socket = io(url, { transports: ['websocket'], forceNew: true });
  const token = newToken();
  const request = { protocol: ROOM_PROTOCOL, room, token, name, sender: 's' };
  const { code } = await socket.emitWithAck('join', request);
  if (!code) {
    const headers = { authorization: `Bearer ${token}` };
    await (await fetch(`${url}/rooms/${room}/photo`, { headers })).arrayBuffer();
    const action = { type: 'gather', pieces: range(20_000), x: 0, y: 0 };
    const { error } = await socket.emitWithAck('moves', 1, [{ serial: 1, seen: 1e9, action }]);
    if (error) throw new Error(error);
  }
  socket.close();
  return code;
}

tell('ready');
await new Promise((begin) => process.once('message', begin));
// Without its parent, it has nobody to stop it.
process.on('disconnect', () => process.exit());

let room = await share(bodies[0]);
void (async () => {
  for (; ; await sleep(REFUSED_EVERY_MS)) if (await visit(room)) tell('refused');
})();
// The next puzzle is uploaded while the guests join this one.
for (let turn = 1; ; turn++) {
  const joins = range(GUESTS).map(async () => {
    const code = await visit(room, 'Guest');
    if (code) throw new Error(`A join was refused: ${code}`);
    tell('joined');
  });
  const [next] = await Promise.all([share(bodies[turn % bodies.length]), ...joins]);
  const last = room;
  room = next;
  await manage(last, 'DELETE');
}
