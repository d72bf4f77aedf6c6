/** Players of a room, in Node: with the page's own client, or with a bare socket. */
import assert from 'node:assert/strict';
import { io, type Socket } from 'socket.io-client';
import { LIMITS } from '../../../server/src/rooms/limits.js';
import { createGame } from '../../../src/engine.js';
import { ROOM_PROTOCOL } from '../../../src/engine/room-protocol.js';
import { jigsawEngine } from '../../../src/games/jigsaw-board/rules/index.js';
import { Connection } from '../../../src/wrappers/room/connection.js';
import { newToken } from '../../../src/wrappers/room/server.js';
import { atCleanUp, request, until } from '../kit.js';

export const ROOMS = { rooms: { photos: true } };

/** One pixel. */
export const PNG = Buffer.from(
  'iVBORw0KGgoAAAANSUhEUgAAAAEAAAABCAYAAAAfFcSJAAAADUlEQVR42mP8z8BQDwAEhQGAhKmMIQAAAABJRU5ErkJggg==',
  'base64',
);

export function recordOf(options: object = {}) {
  return createGame('jigsaw-board', { size: '6x4', seed: 'room', ...options }).save();
}

/** The move that puts a piece in its place. */
export function home(piece: number, cols = 6) {
  return { type: 'drop', piece, x: (piece % cols) + 0.5, y: Math.floor(piece / cols) + 0.5 };
}

export interface Room {
  url: string;
  room: string;
  /** The host's. */
  token: string;
}

export async function makeRoom(url: string, body: object = {}): Promise<Room> {
  const made = await request(`${url}/rooms`, { name: 'Host', record: recordOf(), ...body });
  assert.equal(made.status, 201, made.body.error);
  return { url, ...made.body };
}

/** The status, the code and the message, in one line. */
export async function refusalOf(url: string, body: object): Promise<string> {
  const made = await request(`${url}/rooms`, { name: 'Host', record: recordOf(), ...body });
  return `${made.status} ${made.body.code ?? ''} ${made.body.error ?? ''}`;
}

/** Lowers a limit for one test, where to reach the real one would take minutes. A worker keeps the real one. */
export function lower<Name extends keyof typeof LIMITS>(name: Name, value: (typeof LIMITS)[Name]) {
  const before = LIMITS[name];
  LIMITS[name] = value;
  atCleanUp(() => (LIMITS[name] = before));
}

export function manage({ url, room, token }: Room, method: string, path = '', body?: object) {
  return request(`${url}/rooms/${room}${path}`, body, { authorization: `Bearer ${token}` }, method);
}

export function openSocket(url: string): Socket {
  const delays = { reconnectionDelay: 20, reconnectionDelayMax: 200 };
  const socket = io(url, { transports: ['websocket'], forceNew: true, ...delays });
  atCleanUp(() => socket.close());
  return socket;
}

/** A socket that has asked to join, and that says exactly what a test tells it to. */
export async function knock({ url, room }: Room, more: object = {}) {
  const socket = openSocket(url);
  const asked = { protocol: ROOM_PROTOCOL, room, token: newToken(), name: 'Guest', sender: 's' };
  const heard: Record<string, any[]> = {
    entries: [],
    points: [],
    taken: [],
    ended: [],
    roster: [],
  };
  socket.onAny((name, ...details) => heard[name].push(details.at(-1)));
  const welcome = await socket.emitWithAck('join', { ...asked, ...more });
  let serial = 0;
  return {
    socket,
    heard,
    welcome,
    token: asked.token,
    /** Sends moves until all are decided. Resolves to the code of a refusal, if there is one. */
    async send(...actions: object[]): Promise<string | undefined> {
      const moves = actions.map((action) => ({ serial: ++serial, seen: 1e6, action }));
      const { code } = await until(async () => {
        const answer = await socket.emitWithAck('moves', welcome.roster.round, moves);
        return (answer.code ? answer.code !== 'rate' : answer.serial >= serial) && answer;
      });
      return code;
    },
    /** Resolves to whether the move was stored. */
    async move(action?: object, extra: object = {}): Promise<boolean> {
      const move = { serial: ++serial, seen: 1e6, action, ...extra };
      await socket.emitWithAck('moves', welcome.roster.round, [move]);
      const isThis = ([, player, , stored]: any[]) =>
        player === welcome.you && stored === move.serial;
      return heard.entries.flat().some(isThis);
    },
  };
}

/** The record as the server has it. */
export async function storedRecord(room: Room) {
  const { socket, welcome } = await knock(room, { token: room.token, name: undefined });
  socket.close();
  return JSON.parse(welcome.puzzle.game).record;
}

/** The page's own client. `confirmed` are the moves that it has been told of. */
export async function play(room: Room, name: string, socket = openSocket(room.url)) {
  const confirmed: any[] = [];
  const refusals: string[] = [];
  const ticket = { room: room.room, token: newToken(), name };
  const connection = new Connection(socket, ticket, jigsawEngine as any, {
    changed() {},
    dealt() {},
    followed() {},
    moved: (change) => confirmed.push(change),
    refused: ({ code }) => refusals.push(code),
  });
  atCleanUp(() => connection.close());
  await until(() => connection.status === 'joined');
  return Object.assign(connection, {
    confirmed,
    refusals,
    make(untrusted: object): boolean {
      const action = connection.shared!.read(untrusted);
      return !!action && !!connection.act(action);
    },
  });
}
