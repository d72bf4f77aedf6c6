/** What a game with no `storage-key` keeps by itself. */
import { allKeys, storageAtRest } from '../features/storage-kit.js';
import {
  afterTest,
  eachGame,
  expect,
  frames,
  goToNewPage,
  makeProgress,
  mount,
  phaseIs,
  position,
  shipped,
  until,
  win,
  type Game,
} from './kit/index.js';
import { spy } from './kit/stub.js';

const reward = (code: string) => `<template slot="reward"><b class="code">${code}</b></template>`;
const codeIn = (game: Game) => game.querySelector('.code')?.textContent;

/** Takes a game away once it has been saved, as a reload does. */
async function leave(game: Game, keysBefore: string[]) {
  game.pause();
  const isNewSave = (key: string) => key.startsWith('["save"') && !keysBefore.includes(key);
  await until(async () => (await allKeys()).some(isNewSave), 'a save');
  await storageAtRest();
  (game.closest('form') ?? game).remove();
}

function changeAddress(change: (address: URL) => void) {
  const before = location.href;
  const address = new URL(before);
  change(address);
  history.replaceState(null, '', address);
  afterTest(() => history.replaceState(null, '', before));
}

eachGame(
  'with no key',
  (subject) => {
    const { open, markup, winnable, isPuzzle } = subject;

    async function playAndLeave(attributes?: string) {
      const keys = await allKeys();
      const game = await open(attributes);
      await makeProgress(subject, game);
      await leave(game, keys);
      return position(game);
    }

    it('comes back on its own page, however the visitor got there', async () => {
      const left = await playAndLeave();
      changeAddress((address) => {
        address.search = `utm_source=mail&${address.search.slice(1)}&fbclid=1`;
        address.hash = 'comments';
      });
      const back = await open();
      expect([back.state.phase, position(back)]).to.eql(['paused', left]);
      back.remove();

      changeAddress((address) => (address.hash = '/other-route'));
      const onOtherRoute = await open();
      expect(onOtherRoute.state.phase).to.equal('ready');
      onOtherRoute.remove();
      goToNewPage();
      expect((await open()).state.phase).to.equal('ready');
    });

    it('is told from a like tag by its place, or by its id', async () => {
      const [left, named] = [await playAndLeave(), await playAndLeave('id="named"')];
      const [first, second, third] = [await open(), await open(), await open('id="named"')];
      expect([position(first), second.state.phase, position(third)]).to.eql([left, 'ready', named]);
    });

    it('keeps its best and its reward, and shows no other reward for that win', async () => {
      const keys = await allKeys();
      const game = await open(winnable, reward('OWL10'));
      await win(subject, game);
      const { best } = game.state;
      await leave(game, keys);

      const other = await open(winnable, reward('OWL50'));
      expect([other.state.phase, codeIn(other)]).to.eql(['ready', undefined]);
      other.remove();
      const back = await open(winnable, `\n  ${reward(' OWL10 ')}`);
      expect([back.state.phase, codeIn(back).trim()]).to.eql(['solved', 'OWL10']);
      expect(await until(() => back.state.best)).to.eql(best);
    });

    it('opens no database and writes nothing until somebody plays', async () => {
      const touches: unknown[] = [];
      spy(IDBFactory.prototype, 'open', (_, args) => touches.push(args));
      spy(IDBDatabase.prototype, 'transaction', (_, args) => touches.push(args));
      spy(Storage.prototype, 'setItem', (_, args) => touches.push(args));
      const game = await open(`${winnable} autostart ${isPuzzle ? '' : 'autopilot speed="10"'}`);
      if (isPuzzle) await game.solve();
      await phaseIs(game, 'solved');
      game.reset();
      await frames();
      expect(touches).to.eql([]);
    });

    for (const attribute of ['name="game"', 'required'])
      it(`keeps nothing in a form, with ${attribute}`, async () => {
        const keys = await allKeys();
        const form = await mount(`<form>${markup(`${winnable} ${attribute}`)}</form>`);
        await win(subject, form.firstElementChild as Game);
        await frames();
        expect(await allKeys()).to.eql(keys);
      });

    it('follows an address that changes during play', async () => {
      const game = await open();
      await makeProgress(subject, game);
      await until(async () => (await allKeys()).some((key) => key.includes(subject.tag)));
      const keys = await allKeys();
      goToNewPage();
      await makeProgress(subject, game);
      await leave(game, keys);
      expect(position(await open())).to.eql(position(game));
    });
  },
  shipped,
);
