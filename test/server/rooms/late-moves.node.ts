/** Moves that were made while the line was down, and reach a table that has changed meanwhile. */
import assert from 'node:assert/strict';
import { after, before, describe, it } from 'node:test';
import { LIMITS } from '../../../server/src/rooms/limits.js';
import { Sender } from '../../../server/src/rooms/senders.js';
import { newToken } from '../../../server/src/tokens.js';
import { Playback } from '../../../src/engine/playback.js';
import { jigsawEngine } from '../../../src/games/jigsaw-board/rules/index.js';
import { cleanUp, startTestServer, until } from '../kit.js';
import { ROOMS, home, knock, makeRoom, recordOf, storedRecord } from './kit.js';

let url: string;
before(async () => ({ url } = await startTestServer(ROOMS)));
after(cleanUp);

const at = (piece: number, x: number, y = -3) => ({ type: 'drop', piece, x, y });
const turns = (piece: number, count: number) => Array(count).fill({ type: 'turn', piece });

interface Story {
  options?: object;
  /** What Ann has seen. Pieces 0 and 1 are upright by then. */
  earlier?: object[];
  meanwhile: object[];
  offline: object[];
}

/** Resolves to the world after Ann's offline moves, and to which of them were stored. */
async function tell({ options, earlier = [], meanwhile, offline }: Story) {
  const record = recordOf(options);
  const dealt = new Playback(jigsawEngine, record).game.world.groups;
  // Each has a maker of its own, since one maker's rooms would be made to wait for each other.
  const room = await makeRoom(url, { record, client: newToken() });
  const [ann, bo] = [await knock(room), await knock(room)];
  const seen = [...[0, 1].flatMap((piece) => turns(piece, -dealt[piece].turn & 3)), ...earlier];
  for (const action of [...seen, ...meanwhile]) assert.ok(await bo.move(action));
  const moves = offline.map((action, index) => ({ serial: index + 1, seen: seen.length, action }));
  await ann.socket.emitWithAck('moves', 1, moves);
  const { stored } = (await knock(room, { token: ann.token, undecided: 1 })).welcome;
  return { stored, ...new Playback(jigsawEngine, await storedRecord(room)).run().world };
}

describe('a right placement wins over', () => {
  const [turning, blocks] = [{ rotate: true }, { cut: 'blocks' }];
  for (const [name, story] of Object.entries<Story>({
    'a nudge': { meanwhile: [at(0, -2)], offline: [home(0)] },
    'a tray': { meanwhile: [{ type: 'tray', pieces: [0], name: 'Sky' }], offline: [home(0)] },
    'a shift': { meanwhile: [{ type: 'shift', pieces: [0, 9], dx: 1, dy: 0 }], offline: [home(0)] },
    'a turn': { options: turning, meanwhile: turns(0, 1), offline: [home(0)] },
    'a turn of its group': {
      options: turning,
      earlier: [at(0, -3), at(1, -2)],
      meanwhile: [at(1, 8), ...turns(1, 2)],
      offline: [home(0)],
    },
    "a nudge, after the page's own turns": {
      options: turning,
      earlier: turns(0, 1),
      meanwhile: [at(0, -2), ...turns(0, 1)],
      offline: [at(0, 3), ...turns(0, 3), home(0)],
    },
    'a nudge, where it is turned into place': {
      options: turning,
      earlier: turns(0, 2),
      meanwhile: [at(0, -2)],
      offline: [home(0), ...turns(0, 2)],
    },
    'a nudge, where it lay at home and only needed a turn': {
      options: turning,
      earlier: [...turns(0, 3), home(0)],
      meanwhile: [at(0, -2)],
      offline: turns(0, 1),
    },
    'a wrong slot': { options: blocks, meanwhile: [at(0, 3.5, 1.5)], offline: [home(0)] },
    'a wrong slot, by a swap': {
      options: blocks,
      earlier: [at(0, 2.5, 1.5), at(1, 0.5, 0.5)],
      meanwhile: [at(0, 3.5, 1.5)],
      offline: [{ type: 'swap', piece: 0, other: 1 }],
    },
  })) {
    it(name, async () => {
      const { groups, stored } = await tell(story);
      assert.equal(groups[0].placed, true);
      assert.deepEqual(stored, [story.offline.length]);
    });
  }

  it('a nudge, where it joins a neighbour, and the pair is then moved on', async () => {
    const offline = [at(0, -3), at(0, 7)];
    const { groups, stored } = await tell({ earlier: [at(1, -2)], meanwhile: [at(0, 3)], offline });
    assert.equal(groups[0], groups[1]);
    assert.deepEqual(stored, [1, 2]);
  });
});

describe('a late move is refused', () => {
  for (const [name, story] of Object.entries<Story>({
    'that places nothing': { meanwhile: [at(0, -2)], offline: [at(0, 3)] },
    'whose neighbour has gone': {
      earlier: [at(1, -2)],
      meanwhile: [at(0, 3), at(1, 7)],
      offline: [at(0, -3)],
    },
    'that was the wrong way up on its page': {
      options: { rotate: true },
      earlier: turns(0, 1),
      meanwhile: [at(0, -2)],
      offline: [home(0)],
    },
    'into a wrong slot': {
      options: { cut: 'blocks' },
      meanwhile: [at(0, -2)],
      offline: [at(0, 3.5, 1.5)],
    },
  })) {
    it(name, async () => assert.deepEqual((await tell(story)).stored, []));
  }

  it("while its piece is in another's hand", async () => {
    const room = await makeRoom(url);
    const [ann, bo] = [await knock(room), await knock(room)];
    await bo.move(at(0, -2));
    bo.socket.emit('point', [1, 1, 0]);
    await until(() => ann.heard.points.flat().some((point) => point[3] === 0));
    assert.equal(await ann.move(home(0), { seen: 0 }), false);
  });
});

describe('a welcome', () => {
  it('lists the stored moves of that page alone, from the one that it asks for', async () => {
    const room = await makeRoom(url);
    const [ann, bo] = [await knock(room), await knock(room)];
    for (const piece of [0, 1, 1, 2, 2, 2, 3]) await ann.move(home(piece));
    for (const piece of [4, 5, 6]) await bo.move(home(piece));
    const back = async (more: object) => (await knock(room, { token: ann.token, ...more })).welcome;
    assert.deepEqual((await back({ undecided: 2 })).stored, [2, 4, 7]);
    assert.deepEqual((await back({ undecided: 1, sender: 'other' })).stored, []);
    assert.equal((await back({})).stored, undefined);
  });

  it('lists no more of them than its limit', () => {
    const sender = new Sender();
    for (let serial = 1; serial < 5000; serial++) if (serial % 7) sender.store(serial);
    const listed = sender.storedFrom(13);
    assert.deepEqual([listed.length, ...listed.slice(0, 2)], [LIMITS.storedSerials, 13, 15]);
  });
});
