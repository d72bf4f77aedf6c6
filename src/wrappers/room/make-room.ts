import type { RoomCommands } from './commands.js';
import type { Answers } from './panel.js';
import { Places } from './places.js';
import { hasPhoto, packPuzzle } from './puzzle-upload.js';
import { RoomError, cancelled } from './server.js';
import { clientId } from './storage.js';

/**
 * Asks the player for what is missing, makes a room of the game as it stands, and enters it. With
 * `asksFirst`, a photo is never sent without asking. `left` aborts if the page gives up meanwhile.
 */
export async function makeRoom(
  room: RoomCommands,
  asksFirst: boolean,
  left: AbortSignal,
): Promise<void> {
  const { server, host } = room;
  const port = room.port!;
  const unlessLeft = <T>(value: T): T => {
    if (left.aborted) throw cancelled();
    return value;
  };
  const send = async (answers: Answers): Promise<void> => {
    const { upload, photo } = unlessLeft(await packPuzzle(port));
    const body = { ...upload, ...answers, client: clientId() };
    const made = await server.upload<{ room: string; token: string }>('POST', '', '', body);
    // The room is in the list even if the page has given up, so that it can be deleted.
    const notes = { player: host.player, name: answers.name, isHost: true, visitedAt: Date.now() };
    new Places(server.url).note(made.room, made.token, notes);
    const view = port.element.save()?.view;
    room.enter(unlessLeft(made).room, { token: made.token }).sent = { photo, round: 1, view };
  };

  const [terms] = unlessLeft(await Promise.all([server.terms(), port.wake()]));
  if (!port.play.live) throw new RoomError('photo', 'The game has no picture.');
  if (port.play.live.quiz)
    throw new RoomError('questions', 'A game with questions cannot be shared.');
  const isPhoto = hasPhoto(port);
  if (isPhoto && !terms.photos) throw new RoomError('photosOff', 'This server takes no photos.');
  for (let asks = !host.player || terms.passphrase || (asksFirst && isPhoto); ; asks = true) {
    const answers = asks
      ? await room.ask({ purpose: 'invite', terms, hasPhoto: isPhoto })
      : { name: host.player! };
    if (!answers) throw cancelled();
    try {
      return await room.whileSending(() => send(answers));
    } catch (error) {
      const { code } = error as RoomError;
      if (!/^(name|passphrase)$/.test(code)) throw error;
      room.problem.set(code);
    }
  }
}
