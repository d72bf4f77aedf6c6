import { expect } from '@open-wc/testing';
import { createGame, verify } from '../../src/engine.js';
import '../../src/index.js';
import { DRIVERS } from '../conformance/kit/drivers.js';
import { click, mount, press as pressKey, until } from '../support/index.js';
import { press } from './storage-kit.js';

const REWARD = '<template slot="reward"><b>OWL10</b></template>';
const BOARD = '8 6 7 / 2 5 4 / 3 0 1';
/** Each has a par of 21, and so an allowance of 5. */
const PUZZLES = {
  'jigsaw-board': 'size="7x3"',
  'tile-puzzle': 'words="a|b|c|d|e|f|g|h|i|j|k|l|m|n|o|p|q|r|s|t|u|v|w|x" seed="c"',
  'sliding-puzzle': `board="${BOARD}"`,
};

const hintButton = (game) => game.shadowRoot.querySelector('.hud [aria-label^=Hint]');
const question = (game) => game.shadowRoot.querySelector('[part~=confirm]');

for (const [tag, rules] of Object.entries(PUZZLES)) {
  describe(`the hints of <${tag}>`, () => {
    const open = (more = '', children = '') =>
      mount<any>(`<${tag} ${rules} ${more} autostart muted>${children}</${tag}>`, 800);

    async function follow(game, hints: number) {
      for (let hint = 0; hint < hints && game.state.phase === 'playing'; hint++)
        game.act(await game.hint());
      await game.updateComplete;
    }

    function finish(game) {
      const next = DRIVERS.find((driver) => driver.tag === tag)!.bot();
      while (game.state.phase === 'playing') game.act(next(game.state));
    }

    it('leave a win its reward and its best, up to a quarter of par', async () => {
      const game = await open('', REWARD);
      await follow(game, 5);
      finish(game);
      expect(game.state).to.include({ hints: 5, assisted: false });
      expect([game.state.stars > 0, !!game.state.best, game.querySelector('b').textContent]).to.eql(
        [true, true, 'OWL10'],
      );
    });

    it('make the game assisted from one more, for `verify` too', async () => {
      const game = await open('', REWARD);
      await follow(game, 6);
      expect(question(game)).to.equal(null);
      finish(game);
      expect(game.state).to.include({ hints: 6, assisted: true, stars: 0, best: null });
      expect(game.querySelector('b')).to.equal(null);
      expect(game.save().rules).to.equal(1);
      expect(verify(game.save())).to.include({ phase: 'solved', assisted: true, stars: 0 });
    });

    it('are all allowed where the author says so', async () => {
      const game = await open('hints="1000000"');
      await follow(game, Infinity);
      expect(game.state).to.include({ phase: 'solved', assisted: false });
    });

    it('are counted on the button where something is at stake', async () => {
      const shown = async (...parts: string[]) => {
        const game = await open(...parts);
        await follow(game, 2);
        return [hintButton(game).ariaLabel, hintButton(game).innerText.trim()];
      };
      expect(await shown()).to.eql(['Hint', '']);
      expect(await shown('', REWARD)).to.eql(['Hint (3 left)', '3']);
      expect(await shown('hints="9"')).to.eql(['Hint (7 left)', '7']);
    });

    it('ask the player before the one that crosses the line, and only then', async () => {
      const game = await open();
      await follow(game, 4);
      await click(hintButton(game));
      await until(() => game.state.hints === 5);
      // The same hint again is free.
      await pressKey('h');
      await follow(game, 1);
      expect([game.state.hints, question(game)]).to.eql([5, null]);

      await pressKey('h');
      await press(game, 'Cancel');
      expect(game.state).to.include({ phase: 'playing', hints: 5, assisted: false });
      await game.updateComplete;
      await click(hintButton(game));
      await press(game, 'Take the hint');
      await until(() => game.state.hints === 6);
      expect(game.state).to.include({ phase: 'playing', assisted: true });
      await follow(game, 1);
      await click(hintButton(game));
      await until(() => game.state.hints === 7);
    });
  });
}

it('gives a picture of mostly blank tiles no more hints than its few real moves earn', async () => {
  const art =
    '<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 8 8"><path d="M0 0h8v8H0z" fill="white"/><circle cx="4" cy="4" r=".9"/></svg>';
  const game = await mount<any>(
    `<tile-puzzle size="8" seed="a" src="data:image/svg+xml,${encodeURIComponent(art)}" autostart muted></tile-puzzle>`,
  );
  expect(game.state.par).to.be.below(9);
  while (game.state.phase === 'playing') game.act(await game.hint());
  expect(game.state).to.include({ phase: 'solved', assisted: true });
});

it('leaves a record from before the allowance its result', () => {
  const record = createGame('sliding-puzzle', { seed: 'a', board: '1 2 / 0 3' }).save();
  record.inputs = [
    [1, 'H'],
    [2, 's', 3],
  ];
  expect(verify(record)).to.include({ phase: 'solved', hints: 1, assisted: false, stars: 2 });
});
