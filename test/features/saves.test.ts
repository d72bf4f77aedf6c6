import { expect } from '@open-wc/testing';
import { readEntry, writeEntry } from '../../src/platform/storage.js';
import { localDate } from '../../src/engine/seed.js';
import {
  afterTest,
  captureWarnings,
  click,
  mount,
  recordEvents,
  testPicture,
  until,
} from '../support/index.js';
import { freshKey, lights, returnToTab, storageAtRest } from './storage-kit.js';
import { stageOf } from '../support/stages.js';
import { button, shownText, win } from '../host/lights-game.js';

const loaded = (element) => until(() => element.state.phase !== 'loading');
const flip = (element, cell) => element.act({ type: 'flip', cell });

async function played(key, more = '') {
  const element = await lights(key, more);
  element.start();
  flip(element, 0);
  return element;
}

describe('saved games', () => {
  it('come back paused, with the seed, moves and undo history', async () => {
    const key = freshKey();
    const first = await played(key);
    first.remove();
    const second = await lights(key);
    expect(second.state).to.deep.include({ phase: 'paused', seed: first.state.seed, moves: 1 });
    second.resume();
    expect(second.undo()).to.equal(true);
    expect(second.state.lit[0]).to.equal(true);
  });

  it('are kept apart by options and by seed', async () => {
    const key = freshKey();
    (await played(key, 'seed="a"')).remove();
    for (const other of ['seed="b"', 'seed="a" size="4"', '']) {
      expect((await lights(key, other)).state.phase, other).to.equal('ready');
    }
    expect((await lights(key, 'seed="a" size="3"')).state.moves).to.equal(1);
  });

  it('stay with their own keys when the key changes', async () => {
    const [ann, bob] = [freshKey(), freshKey()];
    const element = await played(ann);
    const { seed } = element.state;
    element.storageKey = bob;
    await loaded(element);
    expect(element.state).to.include({ phase: 'ready', moves: 0 });
    element.start();
    flip(element, 1);
    element.storageKey = ann;
    await loaded(element);
    expect(element.state).to.include({ phase: 'paused', seed, moves: 1 });
  });

  it('outlast a picture that is changed and changed back', async () => {
    const src = await testPicture(60, 40);
    const element = await played(freshKey(), `src="${src}"`);
    element.src = await testPicture(40, 60);
    expect(element.state.phase).to.equal('loading');
    element.src = src;
    await loaded(element);
    expect(element.state).to.include({ phase: 'paused', moves: 1 });
  });

  it('give way to a newGame() that comes while they are read', async () => {
    const key = freshKey();
    (await played(key, 'seed="a"')).remove();
    const element = await lights(key);
    element.seed = 'a';
    element.newGame();
    await loaded(element);
    expect(element.state).to.include({ phase: 'ready', moves: 0 });
    await returnToTab();
    expect(element.state.moves).to.equal(0);
  });

  it('do not take back the moves that a full disk has refused', async () => {
    captureWarnings();
    const element = await played(freshKey());
    await returnToTab();
    const { put } = IDBObjectStore.prototype;
    afterTest(() => (IDBObjectStore.prototype.put = put));
    IDBObjectStore.prototype.put = () => {
      throw new DOMException('Full.', 'QuotaExceededError');
    };
    flip(element, 1);
    await returnToTab();
    expect(element.state).to.include({ phase: 'playing', moves: 2 });
  });

  it('keep the size that the player picked', async () => {
    const key = freshKey();
    const first = await lights(key);
    stageOf(first).choose({ size: 5 });
    first.start();
    flip(first, 0);
    first.remove();
    const second = await lights(key);
    expect(second.state.lit).to.have.length(25);
    second.newGame();
    expect(second.state.lit).to.have.length(25);
  });

  it('do not bring an easier size to a game that the author has since fixed', async () => {
    const key = freshKey();
    const first = await lights(key);
    stageOf(first).choose({ size: 2 });
    win(first);
    expect((await lights(key, 'required')).state.lit).to.have.length(9);
  });

  it('are dropped by a new game', async () => {
    const key = freshKey();
    (await played(key)).newGame();
    expect((await lights(key)).state.phase).to.equal('ready');
  });

  it('bring back a win with its reward, and fire nothing', async () => {
    const key = freshKey();
    const page = `<lights-game storage-key="${key}"><template slot="reward"><b>CODE</b></template></lights-game>`;
    win(await mount(page));
    const events = recordEvents(document, 'solved');
    const second = await mount(page);
    expect(second.querySelector('b').textContent).to.equal('CODE');
    expect(events).to.have.length(0);
  });

  it('follow the moves that another tab made in the same game', async () => {
    const key = freshKey();
    const here = await played(key);
    here.pause();
    const there = await lights(key);
    there.resume();
    flip(there, 1);
    there.remove();
    await storageAtRest();
    window.dispatchEvent(new Event('focus'));
    await until(() => here.state.moves === 2);
    expect(here.state.lit).to.deep.equal(there.state.lit);
  });

  it('are not replaced by the mere clock of a tab that has fallen behind', async () => {
    const key = freshKey();
    const behind = await played(key);
    const ahead = await lights(key);
    ahead.resume();
    flip(ahead, 1);
    ahead.pause();
    const { timeMs } = behind.state;
    await until(() => behind.state.timeMs >= timeMs + 1000);
    behind.pause();
    expect((await lights(key)).state.moves).to.equal(2);
  });

  it('report storage that fails once, and play on', async () => {
    const warnings = captureWarnings();
    const element = await lights(freshKey());
    const errors = recordEvents(element, 'error');
    const { put } = IDBObjectStore.prototype;
    afterTest(() => (IDBObjectStore.prototype.put = put));
    IDBObjectStore.prototype.put = () => {
      throw new DOMException('No room.', 'QuotaExceededError');
    };
    win(element);
    await until(() => shownText(element, '.notice'));
    expect(errors.map(({ detail }) => detail.code)).to.deep.equal(['storage']);
    expect(warnings[0]).to.contain('QuotaExceededError');
    expect(element.state.phase).to.equal('solved');
  });

  it('open from the entries that format 1 stored', async () => {
    const key = freshKey();
    const options = '{"cols":3,"rows":3,"timeLimit":null,"moveLimit":null,"hints":null}';
    const owner = `"${key}","lights-game"`;
    await writeEntry(`["game",${owner},${options},null,null]`, {
      record: `{"version":1,"game":"lights-game","rules":1,"seed":"old","options":${options},"setup":{},"inputs":[[700,"f",0],[4200,"C"]]}`,
      choices: {},
      token: 0.5,
    });
    await writeEntry(`["best",${owner},${options}]`, { score: 800, timeMs: 5000, moves: 7 });
    await writeEntry(`["streak",${owner}]`, { day: localDate(1), count: 3 });
    const element = await lights(key);
    await until(() => element.state.best && element.state.streak);
    expect(element.state).to.deep.include({ seed: 'old', moves: 1, timeMs: 4200, streak: 3 });
    expect(element.state.best).to.deep.equal({ score: 800, timeMs: 5000, moves: 7 });
  });
});

describe('best results', () => {
  it('are kept for each set of options', async () => {
    const key = freshKey();
    const first = await lights(key);
    win(first);
    const { score, moves, timeMs } = first.state;
    const second = await lights(key);
    await until(() => second.state.best);
    expect(second.state.best).to.deep.equal({ score, timeMs, moves });
    second.size = 4;
    expect(second.state.best).to.equal(null);
  });

  it('are read when the key comes late', async () => {
    const key = freshKey();
    const first = await lights(key);
    win(first);
    const second = await mount('<lights-game></lights-game>');
    second.storageKey = key;
    await until(() => second.state.best);
    expect(second.state.best).to.deep.equal(first.state.best);
  });

  it('leave out an assisted game', async () => {
    const element = await mount('<lights-game size="2"></lights-game>');
    expect(await element.solve()).to.equal(true);
    expect(element.state).to.include({ assisted: true, best: null });
  });
});

describe('daily games', () => {
  for (const [daysAgo, streak] of [
    [0, 4],
    [1, 5],
    [2, 1],
  ]) {
    it(`make a streak of 4 into ${streak}, ${daysAgo} days later`, async () => {
      const key = freshKey();
      const entry = JSON.stringify(['streak', key, 'lights-game']);
      await writeEntry(entry, { day: localDate(daysAgo), count: 4 });
      const element = await lights(key, 'seed="daily"');
      expect(element.state.seed).to.equal(localDate());
      win(element);
      await until(() => shownText(element, 'header p')?.includes(`${streak} day`));
      await storageAtRest();
      expect(await readEntry(entry)).to.include({ day: localDate(), count: streak });
    });
  }

  it('offer a result to copy', async () => {
    let copied;
    navigator.clipboard.writeText = async (text) => (copied = text);
    afterTest(() => delete navigator.clipboard.writeText);
    const element = await mount('<lights-game seed="daily" size="2"></lights-game>');
    win(element);
    await element.updateComplete;
    await until(() => !element.shadowRoot.getAnimations().length);
    await click(button(element, 'Share your result'));
    await until(() => copied);
    expect(copied).to.contain(`Lights ${localDate()}\nSolved 2×2, 0:00, 4 moves`);
  });
});
