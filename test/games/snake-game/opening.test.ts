import { expect } from '@open-wc/testing';
import '../../../src/series.js';
import { freshKey, storageAtRest } from '../../features/storage-kit.js';
import { mount, until } from '../../support/index.js';
import { choose, dealt, find, named, upright, type SnakeGame } from './page.js';

const REWARD = '<template slot="reward">A code</template>';

const picked = (game: SnakeGame) =>
  [...game.shadowRoot!.querySelectorAll('.sizes [aria-pressed=true]')].map((b) => b.ariaLabel);

function begin(game: SnakeGame) {
  game.start();
  game.act({ type: 'steer', to: 'up' });
  game.pause();
}

describe('what snake-game opens on', () => {
  for (const [attributes, deal, hasPacePicker] of [
    ['', '13x19 normal', true],
    ['time-limit="60"', '13x19 normal', true],
    ['hud="score"', '13x19 normal', true],
    ['size="20"', '20x20 normal', true],
    ['hud="-size"', '30x40 normal', true],
    ['mode="wrap"', '13x19 classic', false],
    ['mode="wrap" hud="pace"', '13x19 normal', true],
    ['mode="none" size="30x40"', '30x40 classic', false],
    ['mode="none" size="30x40" hud="mode size"', '30x40 classic', true],
    ['pace="classic"', '13x19 classic', false],
    ['pace="fast"', '13x19 fast', false],
    ['hud="-pace"', '13x19 classic', false],
    ['hud="-mode"', '13x19 classic', false],
    ['hud="none"', '30x40 classic', false],
    ['seed="a"', '30x40 classic', false],
    ['seed="a" hud="size mode pace"', '30x40 classic', true],
    ['choices="12 20"', '12x12 classic', true],
    ['map="...../...../..>../...../....."', '5x5 classic', true],
    ['goal="50"', '30x40 classic', true],
    ['speed="1"', '30x40 classic', true],
    ['required', '30x40 classic', false],
    ['required hud="size pace"', '30x40 classic', true],
    ['autostart', '30x40 classic', false],
    ['screens="none"', '30x40 classic', false],
  ] as const) {
    it(`is ${deal} with ${attributes || 'no attributes'}`, async () => {
      const game = await upright(attributes);
      expect([dealt(game), !!named(game, 'Easy')]).to.eql([deal, hasPacePicker]);
    });
  }

  it('is the first rules with a reward', async () => {
    expect(dealt(await upright('hud="size pace"', REWARD))).to.equal('30x40 classic');
  });

  for (const [children, deal] of [
    ['', '13x19 normal'],
    [REWARD, '30x40 classic'],
  ]) {
    it(`is ${deal} in a series ${children ? 'with' : 'without'} a reward`, async () => {
      const series = await mount(
        `<playtags-series style="height: 720px"><snake-game></snake-game>${children}</playtags-series>`,
        344,
      );
      expect(dealt(series.querySelector('snake-game')!)).to.equal(deal);
    });
  }

  it('leaves the attributes at their defaults, and the first rules a tap each away', async () => {
    const game = await upright();
    expect([game.size, game.pace, picked(game)]).to.eql([null, 'classic', ['Fitted', 'Normal']]);
    await choose(game, 'Large');
    await choose(game, 'Classic');
    expect([dealt(game), picked(game)]).to.eql(['30x40 classic', ['Large', 'Classic']]);
    game.reset();
    expect(dealt(game)).to.equal('13x19 normal');
  });

  it('gives way to an attribute that is set to its default', async () => {
    const game = await upright();
    game.pace = 'classic';
    expect(dealt(game)).to.equal('13x19 classic');
  });

  it('gives way to stored picks, each by itself', async () => {
    const key = `storage-key="${freshKey()}"`;
    await choose(await upright(key), 'Classic');
    await storageAtRest();
    expect(dealt(await upright(key))).to.equal('13x19 classic');
  });

  it('keeps a game that is under way when hud or screens change, but not when the rules do', async () => {
    const game = await upright();
    begin(game);
    Object.assign(game, { hud: 'none', screens: 'none' });
    expect([game.state.moves, dealt(game)]).to.eql([1, '13x19 normal']);
    game.goal = 50;
    expect([game.state.moves, dealt(game)]).to.eql([0, '30x40 classic']);
  });

  it('brings back a game of the new picks', async () => {
    const key = `storage-key="${freshKey()}"`;
    begin(await upright(key));
    await storageAtRest();
    const game = await upright(key);
    expect([game.state.moves, dealt(game)]).to.eql([1, '13x19 normal']);
    game.newGame();
    expect(dealt(game)).to.equal('13x19 normal');
  });

  it('brings back a save of the first rules, whose picks then show', async () => {
    const key = `storage-key="${freshKey()}"`;
    // As a release left it: dealt by the defaults, with no picks.
    const released = await upright(`${key} screens="none"`);
    begin(released);
    await storageAtRest();
    released.remove();
    const game = await upright(key);
    game.hud = 'size';
    await until(() => named(game, 'Size'));
    expect([game.state.phase, game.state.moves, dealt(game)]).to.eql([
      'paused',
      1,
      '30x40 classic',
    ]);
    await choose(game, 'Size');
    expect(picked(game)).to.eql(['Large']);
    await choose(game, 'Fitted');
    await choose(game, 'Close');
    await until(() => find(game, '.start'));
    expect([dealt(game), picked(game)]).to.eql(['13x19 classic', ['Fitted', 'Classic']]);
  });
});
