import assert from 'node:assert/strict';
import { test } from 'node:test';
import { Playback } from '../../src/engine/playback.js';
import { ARCADE_PLAYERS, PUZZLE_PLAYERS, playAtRandom } from './random-play.js';

const allOf = (game) => [
  game.snapshot(),
  game.serialize(),
  game.canUndo,
  game.canRedo,
  game.hasHintForPosition,
];

for (const player of [...PUZZLE_PLAYERS, ...ARCADE_PLAYERS]) {
  test(`${player.name}: a bookmark brings the game back whole, as often as it is asked`, () => {
    for (const seed of ['a', 'b', 'c']) {
      const played = playAtRandom(player, seed, 400);
      const record = played.save();
      assert.ok(record.inputs.length > 20);
      const playback = new Playback(player.engine, record);
      const marks = [0, 0.1, 0.3, 0.31, 0.6, 0.9].map((share) => {
        playback.run(Math.floor(share * playback.end));
        return { goBack: playback.bookmark(), then: allOf(playback.game) };
      });
      for (const { goBack, then } of marks.reverse().flatMap((mark) => [mark, mark])) {
        assert.deepEqual(allOf(playback.run()), allOf(played));
        goBack();
        assert.deepEqual(allOf(playback.game), then);
      }
    }
  });
}
