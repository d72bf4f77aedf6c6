import { expect } from '@open-wc/testing';
import '../../../src/angel-jumper.js';
import { freshKey, storageAtRest } from '../../features/storage-kit.js';
import { click, mount, until } from '../../support/index.js';
import { autoplay, deal } from './games.js';
import { button } from './probes.js';

const RELEASED = { timeLimit: null, goal: null, speed: 1, mode: [] };

const jumper = (attributes = '', children = '') =>
  mount(`<angel-jumper ${attributes}>${children}</angel-jumper>`, 400);

function picksOf(game) {
  const { mode, course } = game.save().options;
  return [...mode, course ?? []].flat().join(' ');
}

describe('what <angel-jumper> opens on', () => {
  it('is adventure and rising, while its properties keep their defaults', async () => {
    const game = await jumper();
    expect(picksOf(game)).to.equal('adventure rising');
    expect([game.mode, game.course]).to.eql([null, 'classic']);
    expect(button(game, 'Rising').ariaPressed).to.equal('true');
  });

  it('gives way to the first rules, which are then remembered', async () => {
    const key = `storage-key="${freshKey()}"`;
    const game = await jumper(key);
    await click(button(game, 'Classic'));
    await until(() => picksOf(game) === 'adventure');
    await click(game.shadowRoot.querySelector('.summary'));
    await click(await until(() => game.shadowRoot.querySelector('.modes button')));
    await until(() => !picksOf(game));
    expect(game.save().options).to.eql(RELEASED);
    expect((await jumper(key)).save().options).to.eql(RELEASED);
  });

  for (const [attributes, picks, hasPicker] of [
    ['seed="a"', '', false],
    ['seed="a" hud="mode course"', '', true],
    ['goal="100"', '', true],
    ['speed="2"', '', true],
    ['required', '', false],
    ['autostart', '', false],
    ['screens="none"', '', false],
    ['hud="none"', '', false],
    ['mode="none"', '', false],
    ['mode="storm"', 'storm', false],
    ['mode="storm" hud="course"', 'storm rising', true],
    ['hud="-course"', 'adventure', false],
    ['course="classic"', 'adventure', false],
    ['course=" Rising " seed="a"', 'rising', false],
    ['time-limit="60"', 'adventure rising', true],
  ]) {
    it(`is "${picks || 'as released'}" with ${attributes}`, async () => {
      const game = await jumper(attributes);
      expect([picksOf(game), !!button(game, 'Rising')]).to.eql([picks, hasPicker]);
    });
  }

  it('is as released with a reward', async () => {
    expect(
      (await jumper('', '<template slot="reward">Well done</template>')).save().options,
    ).to.eql(RELEASED);
  });

  it('leaves a saved game of the first rules its own options', async () => {
    const key = `storage-key="${freshKey()}"`;
    // This tag deals and stores as the bare tag of a release did.
    const before = await jumper(`${key} screens="none"`);
    before.restore(autoplay(deal(), 200).save());
    before.resume();
    await until(() => before.state.tick > 200);
    before.pause();
    const record = before.save();
    before.remove();
    await storageAtRest();
    const game = await jumper(key);
    expect([game.state.phase, game.state.seed]).to.eql(['paused', record.seed]);
    expect(game.save().options).to.eql(RELEASED);
  });
});
