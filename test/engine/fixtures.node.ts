import assert from 'node:assert/strict';
import { test } from 'node:test';
import { fixtures, verified } from './fixtures.js';

for (const fixture of fixtures) {
  test(`${fixture.record.game}, ${fixture.name}: the stored record gives its result in Node`, () => {
    assert.deepEqual(verified(fixture), fixture.result);
  });
}
