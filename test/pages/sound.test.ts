/** Sound under Safari's rules, which no browser here follows by itself. */
import {
  clickPrimary,
  arcades,
  eachGame,
  expect,
  frames,
  mount,
  phaseIs,
  playMove,
  press,
  puzzles,
  shipped,
  until,
  type Game,
} from '../conformance/kit/index.js';
import { redefine } from '../conformance/kit/stub.js';
import { fakeAudio } from '../support/audio.js';

const unmuted = (markup: string) => mount<Game>(markup.replace(' muted', ''), 480);

before(function () {
  if (!window.OfflineAudioContext) this.skip();
});

eachGame(
  'in Safari',
  (subject) => {
    it('starts the audio clock on Play, and plays nothing late after an interruption', async () => {
      const audio = fakeAudio({ needsGesture: true });
      const game = await unmuted(subject.markup());
      await clickPrimary(game);
      expect(audio.state).to.equal('running');
      await playMove(subject, game);
      await until(() => audio.voices);
      Object.assign(audio, { state: 'interrupted', voices: 0 });
      game.act(subject.next(game).action);
      const then = performance.now();
      await until(() => performance.now() > then + 300);
      await press('q');
      await frames();
      expect(audio).to.include({ state: 'running', voices: 0 });
    });
  },
  (driver) => puzzles(driver) && shipped(driver),
);

eachGame(
  'by gamepad alone',
  (subject) => {
    it('has sound', async () => {
      const audio = fakeAudio();
      const pad = { axes: [0, 0], buttons: [{ pressed: true }] };
      redefine(navigator, 'getGamepads', { value: () => [pad] });
      const game = await unmuted(subject.markup());
      game.focus();
      await phaseIs(game, 'playing');
      // The snake is silent until it is steered.
      pad.axes = [0, -1];
      await until(() => audio.voices);
    });
  },
  arcades,
);
