import { expect } from '@open-wc/testing';
import { Store } from '../../src/platform/store.js';
import '../host/lights-game.js';
import { frames, mount, until } from '../support/index.js';

it('still says that storage is failing when an earlier write succeeds late', async () => {
  const element = await mount<any>('<lights-game storage-key="late write"></lights-game>');
  const store = new Store(element, 'test', () => {});
  store.use('late write');
  let finishEarlier;
  store.retryUntilDone('game', () => new Promise((resolve) => (finishEarlier = resolve)));
  store.retryUntilDone('game', () => Promise.reject(new Error('Full')));
  await until(() => store.isFailing);
  finishEarlier();
  await frames();
  expect(store.isFailing).to.equal(true);
});
