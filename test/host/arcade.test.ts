import { expect } from '@open-wc/testing';
import '../../src/angel-jumper.js';
import '../../src/snake-game.js';
import { verify } from '../../src/engine.js';
import { fakeAudio } from '../support/audio.js';
import { afterTest, captureWarnings, frames, mount, press, until } from '../support/index.js';
import { button, shownText } from './lights-game.js';

const GAMES = { 'snake-game': 'mode="zen"', 'angel-jumper': '' };

function plugInPad() {
  const pad = { axes: [0, 0], buttons: Array.from({ length: 16 }, () => ({ pressed: false })) };
  navigator.getGamepads = () => [null, pad];
  afterTest(() => delete navigator.getGamepads);
  return pad;
}

for (const [tag, safely] of Object.entries(GAMES)) {
  const game = (attributes = '') =>
    mount(`<${tag} seed="a" ${safely} ${attributes}></${tag}>`, 360);

  describe(`<${tag}> as an arcade game`, () => {
    it('starts, steers and pauses by gamepad', async () => {
      const pad = plugInPad();
      const element = await game('speed="0.2"');
      element.focus();
      pad.buttons[0].pressed = true;
      await until(() => element.state.phase === 'playing');
      pad.axes = tag === 'snake-game' ? [0, -1] : [-1, 0];
      await until(() => element.state.moves > 0);
      expect(element.save().inputs[0][2]).to.equal(tag === 'snake-game' ? 'up' : 'left');
      pad.buttons[9].pressed = true;
      await until(() => element.state.phase === 'paused');
    });

    it('counts in after a pause, and takes no tick meanwhile', async () => {
      const element = await game('speed="0.5"');
      element.start();
      await until(() => element.state.tick > 0);
      element.pause();
      const { tick } = element.state;
      element.resume();
      await element.updateComplete;
      expect(shownText(element, '.count')).to.equal('3');
      while (shownText(element, '.count')) {
        expect(element.state.tick).to.equal(tick);
        await frames(1);
      }
      await until(() => element.state.tick > tick);
    });

    it('drops a pilot that throws, with one warning, and plays on', async () => {
      const warnings = captureWarnings();
      const element = await game('autostart');
      element.pilot = () => {
        throw new Error('lost');
      };
      await until(() => element.state.tick > 2);
      expect(warnings).to.have.length(1);
      expect(element.pilot).to.equal(null);
    });

    it('records the slow pace, which the pause screen offers whatever the HUD', async () => {
      const element = await game('hud="none"');
      element.start();
      element.pause();
      (await until(() => button(element, 'Slow pace'))).click();
      element.resume();
      await until(() => element.state.tick > 1);
      element.pause();
      expect(element.state.slow).to.equal(true);
      expect(verify(element.save()).timeMs).to.equal(element.state.timeMs);
    });

    it('makes no sound before a gesture, nor while muted', async function () {
      if (!window.AudioContext) this.skip();
      const audio = fakeAudio();
      const element = await game('autostart autopilot speed="10" goal="10"');
      await until(() => element.state.phase === 'solved');
      element.muted = true;
      element.focus();
      await press('Shift');
      element.restart();
      await until(() => element.state.phase === 'solved');
      expect(audio.voices).to.equal(0);
      element.muted = false;
      element.restart();
      await until(() => audio.voices > 0);
    });
  });
}

describe('a time limit', () => {
  for (const tag of Object.keys(GAMES)) {
    it(`is the time that <${tag}> reports when it runs out`, async () => {
      const form = await mount(`<form><${tag} name="line" time-limit="1"></${tag}></form>`);
      form.firstElementChild.start();
      await until(() => form.firstElementChild.state.reason === 'time');
      expect(new FormData(form).get('line')).to.contain('0:01');
    });
  }
});
