import { expect } from '@open-wc/testing';
import { stageOf } from '../support/stages.js';
import '../host/lights-game.js';
import { captureWarnings, frames, mount, until } from '../support/index.js';

it('still says that storage is failing when an earlier write succeeds late', async () => {
  captureWarnings();
  const { store } = stageOf(await mount('<lights-game storage-key="late write"></lights-game>'));
  let finishEarlier;
  store.insist('game', () => new Promise((resolve) => (finishEarlier = resolve)));
  store.insist('game', () => Promise.reject(new Error('Full')));
  await until(() => store.isFailing);
  finishEarlier();
  await frames();
  expect(store.isFailing).to.equal(true);
});
