import { readEntry, writeEntry } from '../../src/platform/storage.js';
import { readResultTexts } from '../../src/wrappers/series/result-code.js';
import {
  click,
  expect,
  mountNow,
  partOf,
  phaseIs,
  press,
  stillness,
  until,
  type Game,
} from '../conformance/kit/index.js';
import { redefine, spy } from '../conformance/kit/stub.js';
import { freshKey, storageAtRest } from '../features/storage-kit.js';
import { B, buttonOf, comeBack, gamesOf, open, play, puzzle, shown, textOf } from './series-kit.js';

const QUIZ = '<snake-game questions="a|one|no||b|two|no"></snake-game>';
const BREAK = '<snake-game size="6" speed="2"></snake-game>';

async function typeName(series: Game, name: string): Promise<void> {
  const field = await until(() => series.shadowRoot!.querySelector<HTMLInputElement>('#name'));
  field.value = name;
  field.focus();
  await press('Enter');
}

async function answer(series: Game, missed: number[]): Promise<void> {
  const game = await play(series, []);
  const left = new Set(missed);
  while (game.state.question) {
    const { index, choices } = game.state.question;
    const isWrong = left.delete(index);
    game.act({ type: 'answer', choice: choices.findIndex((text) => (text === 'no') === isWrong) });
  }
  await phaseIs(game, 'solved');
}

async function crash(series: Game): Promise<void> {
  const snake = await play(series, []);
  snake.act({ type: 'turn', dir: 'up' });
  await phaseIs(snake, 'over');
}

async function fromMenu(game: Game, words: string): Promise<void> {
  await click(await buttonOf(game, 'Menu'));
  const item = await buttonOf(game, words);
  await stillness(game);
  item.scrollIntoView({ block: 'center' });
  await click(item);
}

const reportOf = (series: Game) => readResultTexts(series.resultText())[0].report!;

describe('a series that is handed in', () => {
  for (const storage of ['auto', 'none']) {
    it(`keeps pupils apart, and finds each again, with storage="${storage}"`, async () => {
      const own = puzzle('A', `storage-key="${freshKey()}"`);
      const series = await open(`hand-in id="${freshKey()}" storage="${storage}"`, own, B);
      expect([shown(series), series.go(0), series.next()]).to.eql([[], false, false]);
      await typeName(series, 'Zoë  Lee');
      await play(series);
      series.next();
      await fromMenu(await play(series, [4]), 'Not Zoë Lee?');
      await typeName(series, 'Ali');
      await phaseIs(await until(() => shown(series)[0]), 'ready');
      expect(series.state).to.include({ index: 0, done: 0 });
      await play(series);
      series.next();
      await phaseIs(gamesOf(series)[1], 'ready');

      await fromMenu(gamesOf(series)[1], 'Not Ali?');
      await typeName(series, ' zoe\u0308 lee');
      await click(await buttonOf(series, 'No, someone else'));
      await until(() => textOf(series, 'name').includes('tells you apart'));
      await typeName(series, 'ZOË LEE');
      await click(await buttonOf(series, 'Yes, go on'));
      await until(() => series.state.index === 1);
      expect(reportOf(series)).to.include({ name: 'Zoë Lee', grade: 50 });
      if (storage === 'auto') await until(() => gamesOf(series)[1].state.moves === 1);
    });
  }

  it('asks again after a reload, and hands in first and best grades, tries and misses', async () => {
    const [attributes, games] = [
      `hand-in headline="Week 1" storage-key="${freshKey()}"`,
      [QUIZ, puzzle('A', 'move-limit="3"'), BREAK],
    ];
    let series = await open(attributes, ...games);
    await typeName(series, 'Ann Lee');
    await answer(series, [1]);
    await answer(series, []);
    series.next();
    await play(series, [0, 3, 0]);
    await play(series);
    series = await comeBack(series, attributes, ...games);
    expect([series.state.done, textOf(series, 'name')]).to.satisfy(
      ([done, text]) => !done && text.includes('Is this you?'),
    );
    await click(await buttonOf(series, 'Yes, go on'));
    await until(() => series.state.index === 2);
    // Each game now hears again of the tries that its saves hold.
    for (const index of [0, 1]) {
      series.go(index);
      await phaseIs(gamesOf(series)[index], 'solved');
      await storageAtRest();
    }
    series.go(2);
    await crash(series);
    series.next();
    await click(await buttonOf(series, 'Hand in'));
    const { value } = await until(() =>
      series.shadowRoot!.querySelector<HTMLTextAreaElement>('dialog[open] textarea'),
    );
    expect(value)
      .to.match(/^Ann Lee – Week 1 – 3 of 3 done, Grade 75%, /)
      .and.to.equal(series.resultText());
    expect(series.shadowRoot!.querySelector('.qr path')).to.exist;
    const {
      games: [quiz, sliding, snake],
    } = reportOf(series);
    expect(quiz).to.deep.include({ first: 50, best: 100, tries: 2, missed: [1] });
    expect(sliding).to.include({ first: 0, best: 100, tries: 2 });
    expect(snake).to.include({ isDone: true, isBreak: true });
    expect(textOf(series, 'final')).not.to.include('Start over');
  });

  it('asks before a result that is kept nowhere is left, until the whole of it is handed in', async () => {
    mountNow('<form id="class"></form>');
    redefine(HTMLAnchorElement.prototype, 'click', { value() {} });
    const series = await open('hand-in form="class" name="week"', B);
    const asks = async (): Promise<boolean> => {
      await series.updateComplete;
      return !dispatchEvent(new Event('beforeunload', { cancelable: true }));
    };
    await typeName(series, 'Ann');
    await fromMenu(await play(series, []), 'Hand in');
    (await buttonOf(series, 'Save')).click();
    (await buttonOf(series, 'Close')).click();
    await series.updateComplete;
    await play(series, [0, 3, 0, 3, 0, 3, 0, 3, 4, 5]);
    series.next();
    expect(await asks()).to.be.true;
    (await buttonOf(series, 'Hand in')).click();
    (await buttonOf(series, 'Save')).click();
    expect(await asks()).to.be.false;
  });

  it('has one bar, and no picker', async () => {
    const series = await open('hand-in', '<jigsaw-board></jigsaw-board>', B);
    await typeName(series, 'Ann');
    const [game] = gamesOf(series);
    await phaseIs(game, 'ready');
    await until(() => game.shadowRoot!.activeElement?.matches('.primary'), 'the focus');
    expect(game.offsetHeight).to.equal(series.offsetHeight);
    expect(textOf(game, 'hud')).to.include('Ann 1/2');
    expect(game.shadowRoot!.querySelector('[type=range]')).to.be.null;
    await fromMenu(game, 'Hand in');
    await until(() => partOf(series, 'dialog').innerText.includes('not finished yet'));
  });
});

describe('a pupil’s progress', () => {
  it('does not follow them to another key', async () => {
    const series = await open(`hand-in order="any" storage-key="${freshKey()}"`, B);
    await typeName(series, 'Bob');
    await until(() => series.shadowRoot!.activeElement?.matches('header'), 'the focus');
    series.go(0);
    await play(series);
    series.go(null);
    await click(await buttonOf(series, 'Not Bob?'));
    await until(() => series.shadowRoot!.activeElement?.matches('#name'), 'the focus');
    series.storageKey = freshKey();
    await typeName(series, 'Bob');
    await until(() => partOf(series, 'gallery'));
    expect(series.state.done).to.equal(0);
  });

  it('does not earn a game’s new reward', async () => {
    const offering = (text: string) =>
      puzzle('A', '', `<template slot="reward">${text}</template>`);
    const attributes = `hand-in id="${freshKey()}"`;
    let series = await open(attributes, offering('OWL10'));
    await typeName(series, 'Bob');
    await play(series);
    series = await comeBack(series, attributes, offering('OWL50'));
    await click(await buttonOf(series, 'Yes, go on'));
    await until(() => series.go(0));
    await phaseIs(gamesOf(series)[0], 'ready');
  });
});

describe('a series’ grade', () => {
  it('cannot be started over while a reward hangs on first answers', async () => {
    const series = await open('', QUIZ, '<template slot="reward">Prize</template>');
    await answer(series, [0]);
    series.next();
    await until(() => partOf(series, 'final'));
    expect(textOf(series, 'final')).not.to.include('Start over');
    series.grading = 'best';
    await buttonOf(series, 'Start over');
  });

  it('takes the best try of questions with grading="best"', async () => {
    const series = await open('grading="best"', QUIZ);
    await answer(series, [0, 1]);
    await answer(series, [1]);
    await answer(series, [0, 1]);
    expect(series.state.grade).to.equal(50);
    series.grading = 'first';
    expect(series.state.grade).to.equal(0);
  });

  it('needs a break to be finished, unless it cannot end', async () => {
    const series = await open('', BREAK, '<snake-game mode="zen"></snake-game>');
    (await play(series, [])).pause();
    expect(series.next()).to.be.false;
    await crash(series);
    expect([series.state.grade, series.next()]).to.eql([0, true]);
    (await play(series, [])).pause();
    expect([series.next(), series.state.grade]).to.eql([true, 100]);
  });
});

describe('a series’ storage', () => {
  it('writes no more for the last result than for the first', async () => {
    const games = Array.from({ length: 8 }, (_, at) => puzzle(`Game ${at}`));
    const series = await open(`storage-key="${freshKey()}"`, ...games);
    const sizes: number[] = [];
    spy(
      IDBObjectStore.prototype,
      'put',
      (_, [value]) => (sizes[sizes.length - 1] += JSON.stringify(value).length),
    );
    while (sizes.length < games.length) {
      sizes.push(0);
      await play(series);
      series.next();
      await storageAtRest();
    }
    expect(sizes.at(-1)).to.be.within(sizes[0] / 2, sizes[0] * 1.2);
  });

  it('opens the one entry of 1.1.0, and loses nothing of it or of another tab', async () => {
    const key = freshKey();
    const attributes = `order="any" storage-key="${key}"`;
    const games = ['A', 'B', 'C'].map((name) => puzzle(name, `id="was-${name}"`));
    const result = {
      game: 'sliding-puzzle',
      phase: 'solved',
      assisted: false,
      stars: 2,
      score: 7,
      moves: 9,
      timeMs: 5,
      record: null,
    };
    const head = JSON.stringify(['series', key]);
    await writeEntry(head, { entries: { A: { standing: 3, result } }, place: '' });
    const tabs = [await open(attributes, ...games), await open(attributes, ...games)];
    for (const [at, tab] of tabs.entries()) {
      tab.go(at + 1);
      await play(tab);
    }
    const series = await comeBack(tabs[1], attributes, ...games);
    expect([series.state.done, series.state.results[0]]).to.eql([3, result]);
    expect(await readEntry(head)).to.deep.include({ entries: {} });
  });
});
