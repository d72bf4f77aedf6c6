/** What happens in a room when a name is missing, wrong or someone else's. */
import type { RoomCommands } from './commands.js';
import type { Visit } from './visit.js';

/** The server knows no name for the player, or has refused the one given. */
export async function askForName(room: RoomCommands, visit: Visit): Promise<void> {
  const { ticket, connection, identity } = visit;
  if (ticket.name !== undefined) room.problem.set('name');
  const answers = await room.ask(
    connection.you ? { purpose: 'rename' } : { purpose: 'join', others: identity.others },
  );
  if (visit !== room.visit) return;
  if (!answers && !connection.you) return room.leave();
  room.closePanel();
  ticket.name = answers?.name;
  connection.join();
  room.focusOnceJoined();
}

export async function correctName(room: RoomCommands, visit: Visit): Promise<void> {
  const answers = await room.ask({ purpose: 'rename' });
  if (!answers || visit !== room.visit) return;
  room.openPanel();
  visit.ticket.name = answers.name;
  visit.connection.join();
}

/** "Not you?" Whoever played until now keeps their place, and is offered it here. */
export async function changePlayer(room: RoomCommands, visit: Visit): Promise<void> {
  const answers = await room.ask({ purpose: 'newcomer', others: visit.identity.others });
  if (!answers || visit !== room.visit) return;
  room.enter(visit.ticket.room, { name: answers.name });
  room.focusOnceJoined();
}

/** The page has named its player anew. They keep their place, unless the name is another player's. */
export function followPageName(room: RoomCommands): void {
  const { visit, panel } = room;
  const name = room.host.player;
  if (!visit || !name) return;
  if (!visit.identity.rename(name)) room.enter(visit.ticket.room);
  else if (panel?.kind === 'ask' && panel.purpose !== 'newcomer') panel.answer({ name });
  else visit.connection.join();
}
