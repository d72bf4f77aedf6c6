import { expectAccessible } from './kit/axe.js';
import {
  autoplay,
  begin,
  boardOf,
  can,
  captureWarnings,
  clock,
  eachGame,
  emulateMedia,
  expect,
  mount,
  partOf,
  phaseIs,
  playKeys,
  press,
  puzzles,
  stillness,
  until,
  win,
  type Game,
} from './kit/index.js';

/** The classes of the elements that an animation or a transition is moving. */
function movingIn(game: Game): string[] {
  return game.shadowRoot!.getAnimations().flatMap((animation) => {
    const effect = animation.effect as KeyframeEffect;
    const moves = effect
      .getKeyframes()
      .some((frame) => frame.transform ?? frame.translate ?? frame.scale ?? frame.rotate);
    return moves && Number(effect.getComputedTiming().duration) > 20
      ? `${effect.target!.classList}`
      : [];
  });
}

eachGame('accessibility', (subject) => {
  it('gives axe nothing to find, on any screen and in any theme', async () => {
    // With no seed or size, the start screen shows its picker too.
    const game = await mount<Game>(`<${subject.tag} muted></${subject.tag}>`, 480);
    await expectAccessible(game, 'ready');
    clock.hold();
    await begin(game);
    await expectAccessible(game, 'playing');
    for (const [key, screen] of [
      ['p', 'pause'],
      ['?', 'help'],
    ]) {
      await press(key);
      await until(() => partOf(game, screen));
      await expectAccessible(game, screen);
    }
    await press('Escape');
    game.shadowRoot!.querySelector<HTMLElement>('[aria-label=Menu]')!.click();
    await until(() => partOf(game, 'menu'));
    await expectAccessible(game, 'menu');
  });

  it('gives axe nothing to find in a result', async () => {
    const game = await subject.open(subject.winnable);
    await win(subject, game);
    await expectAccessible(game, 'solved');
    game.timeLimit = 0.05;
    game.start();
    await phaseIs(game, 'over');
    await expectAccessible(game, 'over');
  });

  it('is reached, started, played and left by keyboard alone', async () => {
    const page = await mount(`<div><input>${subject.markup()}<input></div>`, 480);
    const [before, game, after] = page.children as unknown as Game[];
    const tabTo = async (isThere: () => unknown) => {
      for (let presses = 0; !isThere(); presses++) {
        expect(presses, `Tab presses until ${isThere}`).to.be.below(25);
        await press('Tab');
      }
    };
    before.focus();
    await tabTo(() => game.shadowRoot!.activeElement === partOf(game, 'primary'));
    await press('Enter');
    await until(() => game.shadowRoot!.activeElement === boardOf(game));
    await playKeys(subject, game);
    await tabTo(() => document.activeElement === after);
  });

  it('speaks its result', async () => {
    const game = await subject.open(subject.winnable);
    await win(subject, game);
    const regions = [...game.shadowRoot!.querySelectorAll('[aria-live], [role=status]')];
    await until(() => regions.some(({ textContent }) => /Solved|You win/.test(textContent!)));
  });

  it('has buttons of 44 px, on a phone', async () => {
    const game = await mount<Game>(`<${subject.tag}></${subject.tag}>`, 360);
    await stillness(game);
    const buttons = [...game.shadowRoot!.querySelectorAll('button')];
    expect(buttons).not.to.eql([]);
    for (const button of buttons) {
      expect(
        Math.min(button.offsetWidth, button.offsetHeight),
        button.ariaLabel ?? button.textContent!,
      ).to.be.at.least(44);
    }
  });

  /** What moves when a screen comes up, and on the way to a win. No frame passes before a look. */
  async function motion(): Promise<{ screen: string[]; play: string[] }> {
    const game = await subject.open(subject.winnable);
    game.start();
    await game.updateComplete;
    game.pause();
    await game.updateComplete;
    const screen = movingIn(game);
    const play: string[] = [];
    await autoplay(subject, game, () => (play.push(...movingIn(game)), false));
    await game.updateComplete;
    expect(game.state.phase).to.equal('solved');
    play.push(...movingIn(game));
    game.remove();
    return { screen, play };
  }

  it('moves its screens and celebrates, but not with reduced motion', async function () {
    if (!can.emulateMedia) this.skip();
    await emulateMedia({ reducedMotion: 'no-preference' });
    const { screen, play } = await motion();
    expect(screen).to.include('card');
    expect(play).to.include('confetti');
    await emulateMedia({ reducedMotion: 'reduce' });
    expect(await motion()).to.eql({ screen: [], play: [] });
  });

  it('plays in forced colours', async function () {
    if (!can.emulateMedia) this.skip();
    await emulateMedia({ forcedColors: 'active' });
    await win(subject, await subject.open(subject.winnable));
  });
});

eachGame(
  'accessibility without its picture',
  (subject) => {
    it('gives axe nothing to find while loading or failed', async () => {
      captureWarnings();
      const game = await subject.open();
      // A blob that never yields its bytes keeps the game loading.
      game.image = Object.assign(new Blob(), { arrayBuffer: () => new Promise(() => {}) });
      await phaseIs(game, 'loading');
      await expectAccessible(game, 'loading');
      game.image = new Blob(['not a picture']);
      await phaseIs(game, 'error');
      await expectAccessible(game, 'error');
    });
  },
  puzzles,
);
