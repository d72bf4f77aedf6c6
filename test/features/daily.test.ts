import { expect } from '@open-wc/testing';
import { addDay } from '../../src/features/streak.js';
import { readEntry, writeEntry } from '../../src/platform/storage.js';
import { redefine } from '../conformance/kit/stub.js';
import { button, shownText, win } from '../host/lights-game.js';
import { mount, until } from '../support/index.js';
import {
  freshKey,
  lights,
  play,
  press,
  returnToTab,
  setDate,
  storageAtRest,
} from './storage-kit.js';

const daily = (key) => lights(key, 'seed="daily"');
const streakKey = (key) => JSON.stringify(['streak', key, 'lights-game']);

/** Two moves into the game of 10 March, at 23:58, with the three days before it won. */
async function lateGame() {
  const key = freshKey();
  setDate('2027-03-10T23:58');
  await writeEntry(streakKey(key), { day: '2027-03-09', count: 3 });
  const element = await daily(key);
  await until(() => element.state.streak === 3);
  play(element, 2);
  await storageAtRest();
  return { key, element };
}

describe('a daily game at midnight', () => {
  it('counts for the date in its seed, and the listener sees that', async () => {
    const { key, element } = await lateGame();
    const seen = [];
    element.addEventListener('solved', () => seen.push([element.state.seed, element.state.streak]));
    setDate('2027-03-11T00:01');
    win(element);
    await press(element, 'Play today’s game');
    win(element);
    expect(seen).to.eql([
      ['2027-03-10', 4],
      ['2027-03-11', 5],
    ]);
    await storageAtRest();
    expect(await readEntry(streakKey(key))).to.eql({ day: '2027-03-11', count: 5 });
  });

  it('comes back after a reload, with its date, the streak and the way to today’s', async () => {
    const { key, element } = await lateGame();
    element.remove();
    setDate('2027-03-11T00:00:30');
    const back = await daily(key);
    expect(back.state).to.include({ seed: '2027-03-10', moves: 2, phase: 'paused' });
    await until(() => /March 10, 2027.*3 days in a row/.test(shownText(back, '.card')));
    await press(back, 'Play today’s game');
    expect(back.state).to.include({ seed: '2027-03-11', moves: 0 });
    win(back);
    expect(back.state.streak).to.equal(1);
    await press(back, 'Your other saved game');
    await until(() => back.state.seed === '2027-03-10');
    win(back);
    expect(back.state.streak).to.equal(5);
  });

  it('is only offered once it is older than yesterday', async () => {
    const { key, element } = await lateGame();
    element.remove();
    setDate('2027-03-13T09:00');
    const back = await daily(key);
    expect(back.state).to.include({ seed: '2027-03-13', phase: 'ready' });
    await press(back, 'Your other saved game');
    await until(() => back.state.moves === 2);
  });

  it('gives way to today’s in a tab that was left at the start screen', async () => {
    setDate('2027-03-10T22:00');
    const [watched, started] = [await daily(freshKey()), await daily(freshKey())];
    setDate('2027-03-11T08:00');
    started.start();
    expect(started.state).to.include({ seed: '2027-03-11', phase: 'playing' });
    await returnToTab();
    expect(watched.state).to.include({ seed: '2027-03-11', phase: 'ready' });
  });

  it('turns by itself', async () => {
    setDate('2027-03-10T23:59:59.500');
    const element = await daily(freshKey());
    await until(() => element.state.seed === '2027-03-11');
  });
});

describe('a solved daily game that is played again', () => {
  it('keeps its result to share, through a reload too', async () => {
    let copied;
    redefine(navigator.clipboard, 'writeText', { value: async (text) => (copied = text) });
    const key = freshKey();
    const element = await daily(key);
    win(element);
    const { moves } = element.state;
    element.start();
    element.pause();
    await until(() => button(element, 'Share your result'));
    expect((await daily(key)).state).to.include({ phase: 'solved', moves });
    play(element, 1);
    element.remove();
    const back = await daily(key);
    expect(back.state.moves).to.equal(1);
    await press(back, 'Share your result');
    await until(() => copied);
    expect(copied).to.match(new RegExp(`Solved 3×3, 0:0\\d, ${moves} moves\n1 day in a row`));
  });

  it('shares the first result from the second game’s result screen too', async () => {
    let copied;
    redefine(navigator.clipboard, 'writeText', { value: async (text) => (copied = text) });
    const element = await daily(freshKey());
    win(element);
    const { moves } = element.state;
    play(element, 2);
    win(element);
    expect(element.state.moves).to.equal(moves + 2);
    await press(element, 'Share your result');
    expect(await until(() => copied)).to.include(`, ${moves} moves`);
  });

  for (const moves of [0, 2])
    it(`gives way to tomorrow’s, after ${moves} moves`, async () => {
      setDate('2027-03-10T20:00');
      const markup = '<lights-game seed="daily"></lights-game>';
      const element = await mount<any>(markup);
      win(element);
      await storageAtRest();
      play(element, moves);
      await until(() => element.save().inputs.length > moves);
      await storageAtRest();
      element.remove();
      setDate('2027-03-11T09:00');
      const back = await mount<any>(markup);
      expect(back.state).to.include({ seed: '2027-03-11', phase: 'ready' });
      await until(() => back.state.streak === 1);
    });
});

describe('a streak', () => {
  it('is the same whether a day is finished late, twice or in its turn', () => {
    const countOf = (...days) =>
      days.map((day) => `2027-03-0${day}`).reduce(addDay, undefined).count;
    expect([countOf(1, 2, 3, 4), countOf(1, 2, 4, 3), countOf(1, 2, 2, 3, 4, 3)]).to.eql([4, 4, 4]);
    expect([countOf(1, 2, 4), countOf(1, 4, 3), countOf(4, 1)]).to.eql([1, 2, 1]);
  });
});
