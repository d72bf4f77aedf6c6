import type { RoomCommands } from './commands.js';
import { askForName } from './naming.js';
import { problemText } from './problem.js';
import { RoomError } from './server.js';
import type { Visit } from './visit.js';

/** Refusals that are about who has come, and not about the room or the server. */
const PERSONAL = /^(name|closed|full|removed|malformed|hostLink)$/;
/** The player is back in the room by then, so the reason need not stay. */
const READING_MS = 15_000;

/** The server will not have this player in the room as things stand. */
export function turnedAway(room: RoomCommands, visit: Visit, error: RoomError): void {
  const { identity, ticket, connection, server, port } = visit;
  const { trial } = identity;
  if (error.code === 'name' && trial !== 'hostLink') return void askForName(room, visit);
  identity.endTrial();
  if (trial && PERSONAL.test(error.code)) {
    const isWrongLink = trial === 'hostLink' && error.code !== 'full';
    room.enter(ticket.room);
    room.fail(isWrongLink ? new RoomError('hostLink', "The link is not the host's.") : error);
    return room.problem.clearAfter(READING_MS);
  }
  // A room that is full, or closed, is worth another try by a reload.
  const isOver = /^(gone|removed)$/.test(error.code);
  const lostMoves = isOver ? connection.unsent.count : 0;
  room.disconnect(error);
  if (isOver) {
    identity.ended(error.code);
    room.location.remember(server.url);
  }
  room.fail(error, lostMoves);
  const text = problemText(error.code, room.t, lostMoves);
  // The notice waits for the player's own game, whose return would clear it.
  if (lostMoves) void Promise.resolve(port.wake()).then(() => port.notify(text));
}
