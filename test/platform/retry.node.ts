import assert from 'node:assert/strict';
import { getEventListeners } from 'node:events';
import { it } from 'node:test';
import { retry } from '../../src/platform/retry.js';

it('leaves no listener on a signal that outlives the tries', async () => {
  const { signal } = new AbortController();
  const result = await retry(async (failures) => failures > 2 || Promise.reject(), signal, 1);
  assert.equal(result, true);
  assert.equal(getEventListeners(signal, 'abort').length, 0);
});
