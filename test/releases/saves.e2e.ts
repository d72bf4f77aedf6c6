/** What each release left in a player's browser opens whole in today's build. */
import assert from 'node:assert/strict';
import { describe, it } from 'node:test';
import {
  type PinnedSave,
  accessEntries,
  accessLocalStorage,
  embed,
  lookOver,
  stateOf,
  waitForResults,
} from '../../scripts/pin/saves.js';
import { type PinnedSeries, comeBackAs } from '../../scripts/pin/series.js';
import { pinned, useStage } from './pinned.js';

const stage = useStage();

/** `actual` without the fields that were added after `released`. */
function asReleased(actual: any, released: any): unknown {
  if (!actual || !released || typeof actual !== 'object' || typeof released !== 'object')
    return actual;
  if (Array.isArray(actual)) return actual.map((item, index) => asReleased(item, released[index]));
  return Object.fromEntries(
    Object.keys(released).map((key) => [key, asReleased(actual[key], released[key])]),
  );
}

async function comeBack(save: PinnedSave, daysLater: number): Promise<void> {
  await stage.visit(new Date(Date.parse(save.day) + daysLater * 86_400_000).toJSON().slice(0, 10));
  await accessEntries(stage, save.entries);
  await accessLocalStorage(stage, save.local ?? {});
  await embed(stage, save);
  await waitForResults(stage, save.opened.state);
}

for (const [version, saves] of pinned<Record<string, PinnedSave>>('saves.json')) {
  describe(`stored by ${version}`, () => {
    for (const [title, save] of Object.entries(saves)) {
      it(`opens ${title}`, async () => {
        await comeBack(save, 0);
        assert.deepEqual(asReleased(await lookOver(stage), save.opened), save.opened);
        assert.deepEqual(stage.page.errors.splice(0), []);
      });

      const { best, streak } = save.opened.state;
      if (!streak) continue;
      it(`keeps the best and the streak of ${title}, on the next day`, async () => {
        await comeBack(save, 1);
        const expected = { phase: 'ready', moves: 0, best, streak };
        assert.deepEqual(asReleased(await stateOf(stage), expected), expected);
      });
    }
  });
}

for (const [version, { markup, entries, local, pupils }] of pinned<PinnedSeries>('series.json')) {
  it(`finds each pupil's results in a series that ${version} stored`, async () => {
    await stage.visit();
    await accessEntries(stage, entries);
    await accessLocalStorage(stage, local);
    for (const [name, found] of Object.entries(pupils))
      assert.deepEqual(asReleased(await comeBackAs(stage, markup, name), found), found);
  });
}
