import { expect } from '@open-wc/testing';
import { portOf } from '../../src/host/port.js';
import { Store } from '../../src/platform/store.js';
import { listSaves, prune, readSave } from '../../src/features/saves/shelf.js';
import { MAX_RECORD_LENGTH } from '../../src/engine/record.js';
import { readEntry, transact, writeEntry } from '../../src/platform/storage.js';
import { redefine, spy } from '../conformance/kit/stub.js';
import { shownText, win } from '../host/lights-game.js';
import { captureWarnings, recordEvents, until } from '../support/index.js';
import { fc } from '../support/property.js';
import {
  abortWrites,
  allKeys,
  freshKey,
  interceptOpen,
  lights,
  loseConnection,
  play,
  press,
  returnToTab,
  setDate,
  storageAtRest,
} from './storage-kit.js';

const OPTIONS = { cols: 3, rows: 3, timeLimit: null, moveLimit: null, hints: null };
const REWARD = '<template slot="reward">Prize</template>';
const savesOf = (key) => listSaves(JSON.stringify(['save', key]));
const wholeKey = (key) => JSON.stringify(['game', key, 'lights-game', OPTIONS, null, null]);
const recordOf = (inputs, rules = 1) =>
  JSON.stringify({
    version: 1,
    game: 'lights-game',
    rules,
    seed: 'old',
    options: OPTIONS,
    setup: {},
    inputs,
  });

const saysItCannotSave = (element) =>
  portOf(element)!.board.content().notes.join().includes('cannot save');

async function saved(moves, more = '') {
  const key = freshKey();
  const element = await lights(key, more);
  play(element, moves);
  element.remove();
  await storageAtRest();
  return key;
}

describe('a save that cannot be read at once', () => {
  it('opens though the first try fails', async () => {
    const key = await saved(20);
    await loseConnection();
    let opens = 0;
    interceptOpen(() => (opens++ ? undefined : 'fail'));
    captureWarnings();
    const element = await lights(key);
    await until(() => element.state.moves === 20);
  });

  it('opens when storage answers after the game has stopped waiting', async () => {
    const key = await saved(20);
    await loseConnection();
    let answer;
    const answered = new Promise((resolve) => (answer = resolve));
    interceptOpen(() => answered);
    captureWarnings();
    const element = await lights(key);
    expect(element.state).to.include({ phase: 'ready', moves: 0 });
    answer();
    await until(() => element.state.moves === 20);
  });

  it('is not replaced by the game that was played meanwhile, and both can be opened', async () => {
    const key = await saved(20);
    await loseConnection();
    const mend = interceptOpen(() => 'fail');
    captureWarnings();
    const meanwhile = await lights(key);
    await until(() => shownText(meanwhile, '.card').includes('cannot save'));
    play(meanwhile, 3);
    mend();
    await until(async () => (await savesOf(key)).length === 2);
    expect(meanwhile.state.moves).to.equal(3);
    meanwhile.remove();
    const next = await lights(key);
    expect(next.state.moves).to.equal(20);
    await press(next, 'Your other saved game');
    await until(() => next.state.moves === 3);
    await press(next, 'Your other saved game');
    await until(() => next.state.moves === 20);
  });

  it('stays as it is where this release refuses it', async () => {
    const key = freshKey();
    const entry = { record: recordOf([[5, 'f', 0]], 99), choices: {}, token: 0.5 };
    await writeEntry(wholeKey(key), entry);
    captureWarnings();
    const element = await lights(key);
    play(element, 2);
    element.newGame();
    await storageAtRest();
    expect(await readEntry(wholeKey(key))).to.eql(entry);
  });
});

describe('a write that fails', () => {
  it('is made on a new connection once the old one is dead', async () => {
    const key = freshKey();
    const element = await lights(key);
    const errors = recordEvents(element, 'error');
    play(element, 1);
    await loseConnection();
    play(element, 10);
    element.remove();
    await storageAtRest();
    expect((await lights(key)).state.moves).to.equal(11);
    expect(errors).to.eql([]);
  });

  it('is made again by itself, for a win, its best and its streak', async () => {
    const key = freshKey();
    const element = await lights(key, 'seed="daily"');
    let isFull = true;
    abortWrites(() => isFull);
    captureWarnings();
    win(element);
    await until(() => saysItCannotSave(element));
    await storageAtRest();
    isFull = false;
    await until(() => !saysItCannotSave(element));
    const next = await lights(key, 'seed="daily"');
    await until(() => next.state.best && next.state.streak === 1);
    expect(next.state.phase).to.equal('solved');
  });

  it('is made whole again where the browser has cleared the storage', async () => {
    const key = freshKey();
    const element = await lights(key);
    play(element, 5);
    await storageAtRest();
    await transact('readwrite', (store) => store.clear());
    play(element, 1);
    await storageAtRest();
    expect((await lights(key)).state.moves).to.equal(6);
  });
});

describe('a long game', () => {
  it('opens past the size that a record may have', async () => {
    const key = freshKey();
    const record = recordOf([[5, 'f', 0]]).replace('{', `{${' '.repeat(MAX_RECORD_LENGTH)}`);
    await writeEntry(wholeKey(key), { record, choices: {}, token: 0.5 });
    expect((await lights(key)).state.moves).to.equal(1);
  });

  it('writes only what is new, and merges its moves into few entries', async () => {
    const key = await saved(5000);
    const element = await lights(key);
    const before = (await allKeys()).length;
    const sizes = [];
    spy(IDBObjectStore.prototype, 'put', (_, [value]) => sizes.push(JSON.stringify(value).length));
    for (let move = 0; move < 300; move++) {
      play(element, 1);
      await transact('readonly', () => {});
    }
    expect(Math.max(...sizes)).to.be.below(5000);
    expect((await allKeys()).length - before).to.be.below(256);
    element.pause();
    const { inputs } = element.save();
    expect((await lights(key)).save().inputs).to.eql(inputs);
  });

  it('sends a form its whole record, though it is not copied at each move', async () => {
    const element = await lights(freshKey(), 'name="game" form="long"', '<form id="long"></form>');
    play(element, 3000);
    expect(
      JSON.parse(new FormData(element.form).get('game-record') as string).inputs.length,
    ).to.be.within(3000, 3001);
    expect([...new FormData(element.form).keys()]).to.eql(['game', 'game-record']);
  });
});

describe('a save of the first release', () => {
  const entry = { record: recordOf([[5, 'f', 0]]), choices: {}, token: 0.5 };

  it('becomes a log as it is read, once for two tabs, and goes with a new game', async () => {
    const key = freshKey();
    await writeEntry(wholeKey(key), entry);
    const tabs = await Promise.all([lights(key), lights(key)]);
    expect(tabs.map(({ state }) => state.moves)).to.eql([1, 1]);
    expect(await readEntry(wholeKey(key))).to.equal(undefined);
    expect(await savesOf(key)).to.have.length(1);
    expect((await lights(key)).state).to.include({ seed: 'old', moves: 1 });
    tabs[0].newGame();
    expect((await allKeys()).filter((name) => name.includes(key))).to.eql([]);
  });

  it('opens, and stays, where storage has no room to convert it', async () => {
    const key = freshKey();
    await writeEntry(wholeKey(key), entry);
    let isFull = true;
    abortWrites(() => isFull);
    captureWarnings();
    const element = await lights(key);
    expect(element.state).to.include({ seed: 'old', moves: 1 });
    expect(await readEntry(wholeKey(key))).to.eql(entry);
    isFull = false;
    play(element, 2);
    element.remove();
    await storageAtRest();
    expect((await lights(key)).state.moves).to.equal(3);
  });

  it('is offered beside the later game, where an older script has played on', async () => {
    const key = freshKey();
    await writeEntry(wholeKey(key), entry);
    const element = await lights(key);
    play(element, 4);
    element.remove();
    await storageAtRest();
    const record = recordOf([
      [5, 'f', 0],
      [9, 'f', 1],
    ]);
    await writeEntry(wholeKey(key), { ...entry, record, token: 0.7 });
    const next = await lights(key);
    expect(next.state.moves).to.equal(5);
    await press(next, 'Your other saved game');
    await until(() => next.state.moves === 2);
  });

  it('does not come back beside the save that release 1.1.0 made of it', async () => {
    const key = await saved(5);
    const [summary] = await savesOf(key);
    await writeEntry(summary.key, { ...summary, origin: [wholeKey(key), entry.token] });
    await writeEntry(wholeKey(key), entry);
    expect((await lights(key)).state.moves).to.equal(5);
    expect(await savesOf(key)).to.have.length(1);
    expect(await readEntry(wholeKey(key))).to.equal(undefined);
  });
});

describe('pruning', () => {
  it('removes old finished games and all of their entries, but no unfinished one and no prize', async () => {
    await transact('readwrite', (store) => store.clear());
    const keys = {
      plain: freshKey(),
      seeded: freshKey(),
      daily: freshKey(),
      reward: freshKey(),
      required: freshKey(),
    };
    win(await lights(keys.plain));
    win(await lights(keys.seeded, 'seed="a"'));
    win(await lights(keys.daily, 'seed="daily"'));
    win(await lights(keys.reward, 'seed="daily"', REWARD));
    win(await lights(keys.required, 'required'));
    Object.assign(keys, { unfinished: await saved(2, 'seed="daily"') });
    const leftAfter = async (days) => {
      setDate(new Date(Date.now() + days * 86_400_000).toISOString());
      await prune();
      const stored = (await allKeys()).map((key) => JSON.parse(key));
      const saves = stored.filter(([kind]) => kind === 'save');
      const logs = new Set(stored.filter(([kind]) => kind === 'log').map((key) => key[1]));
      expect(logs.size).to.equal(saves.length);
      return Object.keys(keys).filter((name) => saves.some((save) => save[1] === keys[name]));
    };
    expect(await leftAfter(1)).to.eql(Object.keys(keys));
    expect(await leftAfter(7)).to.eql(['seeded', 'reward', 'required', 'unfinished']);
    expect(await leftAfter(365)).to.eql(['reward', 'required', 'unfinished']);
  });
});

describe('moves, reloads, two tabs and faults in any order', () => {
  const step = fc.tuple(
    fc.constantFrom(
      'move',
      'move',
      'move',
      'burst',
      'reload',
      'focus',
      'abort',
      'abort twice',
      'lose',
      'block',
      'prune',
    ),
    fc.nat(1),
    fc.nat(3),
    fc.boolean(),
  );

  it('never lose a move that was kept', async () => {
    let [aborts, isBlocked, checked] = [0, false, 0];
    abortWrites(() => aborts > 0 && !!aborts--);
    interceptOpen(() => (isBlocked ? 'fail' : undefined));
    redefine(IntersectionObserver.prototype, 'observe', { value() {} });
    captureWarnings();
    const movesOf = ({ inputs }) => inputs.filter((input) => input[1] === 'f').join(';');
    // A write that is on its second try has neither failed nor been kept yet.
    let underWay = 0;
    const { retryUntilDone } = Store.prototype;
    redefine(Store.prototype, 'retryUntilDone', {
      value(name, job) {
        retryUntilDone.call(this, name, () => (underWay++, job().finally(() => underWay--)));
      },
    });

    const run = async (steps) => {
      const key = freshKey();
      const open = () => lights(key, 'seed="a" size="5"');
      const tabs = [await open(), await open()];
      const kept = new Set<string>();
      for (const [name, tab, cell, waits] of steps) {
        // The first four lights are lit, and the fourth stays so: no game is won.
        if (name === 'move' || name === 'burst')
          play(tabs[tab], name === 'move' ? 1 : 100, cell % 3);
        else if (name === 'focus') await returnToTab();
        else if (name === 'prune') await prune().catch(() => {});
        else if (name.startsWith('abort')) aborts = name === 'abort' ? 1 : 2;
        else if (name === 'reload') {
          tabs[tab].remove();
          tabs[tab] = await open();
        } else {
          await loseConnection().catch(() => {});
          isBlocked = name === 'block' && !isBlocked;
        }
        if (!waits) continue;
        await storageAtRest();
        await until(() => !underWay);
        // A game says that it is kept by not saying that it cannot be.
        for (const element of tabs)
          if (!saysItCannotSave(element)) kept.add(movesOf(element.save()));
      }
      for (const element of tabs) element.remove();
      [aborts, isBlocked] = [0, false];
      await storageAtRest();
      const records = await Promise.all((await savesOf(key)).map(readSave));
      const stored = records.filter(Boolean).map(movesOf);
      kept.delete('');
      for (const moves of kept)
        expect(
          stored.some((whole) => whole.startsWith(moves)),
          moves,
        ).to.equal(true);
      const last = await open();
      if (kept.size) expect(stored).to.include(movesOf(last.save()));
      last.remove();
      checked += kept.size;
    };
    await fc.assert(fc.asyncProperty(fc.array(step, { minLength: 8, maxLength: 20 }), run), {
      numRuns: 30,
      endOnFailure: true,
      includeErrorInReport: true,
    });
    expect(checked).to.be.above(30);
  });
});
