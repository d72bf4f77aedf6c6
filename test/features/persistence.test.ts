import { expect } from '@open-wc/testing';
import { redefine } from '../conformance/kit/stub.js';
import '../host/lights-game.js';
import { mount } from '../support/index.js';
import { freshKey, lights, play } from './storage-kit.js';

it('asks once for lasting storage, for a long saved game, and never where that would prompt', async function () {
  if (!navigator.storage) this.skip();
  let asked = 0;
  redefine(navigator.storage, 'persist', { value: async () => !!++asked });
  play(await mount('<lights-game storage="none"></lights-game>'), 200);
  const element = await lights(freshKey());
  play(element, 99);
  expect(asked).to.equal(0);
  play(element, 50);
  expect(asked).to.equal(navigator.userAgent.includes('Firefox') ? 0 : 1);
});
