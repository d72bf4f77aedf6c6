import type Axe from 'axe-core';
import {
  captureWarnings,
  click,
  clickPrimary,
  expect,
  hostFile,
  loadScript,
  mountNow,
  nextEvent,
  partOf,
  phaseIs,
  press,
  recordEvents,
  stillness,
  testPicture,
  until,
  verify,
  type Game,
} from '../conformance/kit/index.js';
import { allKeys, freshKey, storageAtRest } from '../features/storage-kit.js';
import { A, B, C, comeBack, gamesOf, open, play, puzzle, shown, textOf } from './series-kit.js';

declare const axe: typeof Axe;

async function reload(series: Game, ...children: string[]): Promise<Game> {
  const attributes = `storage-key="${series.storageKey}" order="${series.order}"`;
  series.remove();
  await storageAtRest();
  return open(attributes, ...children);
}

describe('a series in order', () => {
  it('leads from game to game, to the grade and the reward', async () => {
    const series = await open(
      '',
      puzzle('A', '', '<p slot="solved">A fact</p>'),
      B,
      '<template slot="reward">Prize</template>',
    );
    const events = recordEvents(series, 'step', 'complete');
    expect(textOf(series, 'bar')).to.equal('A 1 of 2');
    expect([series.go(1), series.go(null), series.go('map'), series.next()]).not.to.include(true);
    const first = await play(series);
    expect(first.querySelector('p')!.offsetHeight).to.be.above(0);
    expect(partOf(first, 'primary').textContent).to.equal('Next');
    await clickPrimary(first);
    await until(() => textOf(series, 'bar') === 'B 2 of 2');
    expect(series.querySelector('div[slot=reward]')).to.be.null;
    await clickPrimary(await play(series));
    await until(() => partOf(series, 'final'));
    expect(textOf(series, 'final')).to.include('6 / 6').and.to.include('100%');
    expect(series.querySelector<HTMLElement>('div[slot=reward]')!.innerText).to.equal('Prize');
    expect(shown(series)).to.eql([]);
    expect(series.state).to.include({ index: null, count: 2, done: 2, grade: 100 });

    series.go(0);
    await play(series);
    expect(events.map(({ type, detail }) => [type, detail.index ?? detail.stars])).to.eql([
      ['step', 1],
      ['complete', 6],
      ['step', undefined],
      ['step', 0],
    ]);
  });

  it('offers another try or Skip after a loss, and keeps the best result', async () => {
    const series = await open('', puzzle('A', 'move-limit="3"'), B);
    const game = await play(series, [0, 3, 0]);
    expect(partOf(game, 'primary').textContent).to.equal('Play again');
    await stillness(game);
    const skip = game.shadowRoot!.querySelector<HTMLElement>('[aria-label=Skip]')!;
    skip.scrollIntoView({ block: 'center' });
    await click(skip);
    expect(series.state).to.include({ index: 1, done: 1, grade: 0 });
    series.go(0);
    await play(series);
    await play(series, [0, 3, 0]);
    expect(series.state.results[0]).to.include({ phase: 'solved', moves: 2, stars: 3 });
    expect(series.state.grade).to.equal(50);
  });

  it('grades neither an arcade game with no goal, nor a puzzle solved with help', async () => {
    const series = await open('', '<snake-game size="6" speed="2"></snake-game>', A);
    const snake = await play(series, []);
    snake.act({ type: 'turn', dir: 'up' });
    await phaseIs(snake, 'over');
    expect(series.next()).to.be.true;
    await (await play(series, [])).solve();
    await until(() => series.state.done === 2);
    expect(series.state.grade).to.equal(0);
  });

  it('hides the pickers for a reward, and gives no grade for the player’s own photo', async () => {
    const reward = '<template slot="reward">Prize</template>';
    const series = await open(
      '',
      puzzle('A', 'upload'),
      '<sliding-puzzle></sliding-puzzle>',
      reward,
    );
    const [first, second] = gamesOf(series);
    await phaseIs(first, 'ready');
    const dataTransfer = new DataTransfer();
    dataTransfer.items.add(new File([await (await fetch(testPicture())).blob()], 'own.png'));
    const dealt = nextEvent(first, 'ready');
    first.dispatchEvent(
      Object.defineProperty(new Event('drop'), 'dataTransfer', { value: dataTransfer }),
    );
    await dealt;
    await play(series);
    expect(series.state).to.include({ done: 1, grade: 0 });
    series.next();
    await phaseIs(second, 'ready');
    await second.updateComplete;
    expect(second.shadowRoot!.querySelector('[type=range]')).to.be.null;
    // The next visitor has the author's picture.
    series.reset();
    await play(series);
    expect(series.state.grade).to.equal(50);
  });

  it('lets a game whose picture fails be skipped', async () => {
    captureWarnings();
    const series = await open('', puzzle('A', 'src="data:image/png,"'), B);
    await click(await until(() => series.shadowRoot!.querySelector('.onward')));
    await until(() => series.state.index === 1);
  });

  it('is played by keys alone, and says where the player is', async () => {
    const series = await open('', A, B);
    const [first, second] = gamesOf(series);
    await phaseIs(first, 'ready');
    first.focus();
    await press('Enter', 'ArrowLeft', 'ArrowLeft');
    await phaseIs(first, 'solved');
    await stillness(first);
    partOf(first, 'primary').focus();
    await press('Enter');
    await until(() => second.shadowRoot!.activeElement?.matches('.primary'));
    expect(series.shadowRoot!.querySelector('[role=status]')!.textContent).to.equal('2 of 2, B');
  });

  it('takes games that arrive late, or in paragraphs, and gives back one that leaves', async () => {
    const series = mountNow<Game>(
      `<playtags-series storage-key="${freshKey()}"></playtags-series>`,
    );
    expect(series.state).to.include({ index: null, count: 0, grade: 0 });
    series.insertAdjacentHTML('beforeend', `<p>${A}</p>`);
    await until(() => series.state.index === 0);
    series.insertAdjacentHTML('afterbegin', B);
    await until(() => series.state.count === 2);
    const [first, second] = gamesOf(series);
    expect(shown(series)).to.eql([first]);
    series.after(second);
    await phaseIs(second, 'ready');
    expect([second.hidden, second.storageKey, series.state.count]).to.eql([false, null, 1]);
  });
});

describe('a series with a key', () => {
  it('resumes in the middle of a game', async () => {
    let series = await open(`storage-key="${freshKey()}"`, A, B, C);
    await play(series);
    series.next();
    await play(series, [4]);
    series = await reload(series, A, B, C);
    expect(series.state).to.include({ index: 1, done: 1 });
    await phaseIs(gamesOf(series)[1], 'paused');
    await play(series, [5]);
    expect(series.state.results[1].moves).to.equal(2);
  });

  it('keeps each tick with its game when the author adds and reorders them', async () => {
    let series = await open(`storage-key="${freshKey()}"`, A, B);
    await play(series);
    series = await reload(series, C, B, puzzle('A', 'theme="dark"'), A);
    expect(series.state.results.map(Boolean)).to.eql([false, false, true, false]);
    expect(series.state.index).to.equal(0);
  });

  it('forgets the results and the game in play on a reset', async () => {
    let series = await open(`storage-key="${freshKey()}" order="any"`, A, B);
    series.go(0);
    await play(series);
    series.go(1);
    await play(series, [4]);
    series.reset();
    await series.updateComplete;
    series = await reload(series, A, B);
    expect(series.state).to.include({ index: null, done: 0 });
    series.go(1);
    await phaseIs(gamesOf(series)[1], 'ready');
  });
});

describe('a gallery', () => {
  it('deals only the game in play, and keeps one that was left', async () => {
    const series = await open('order="any"', A, puzzle('B', `src="${testPicture()}"`));
    const cards = () => series.shadowRoot!.querySelectorAll('[part~=card]');
    const phases = () => gamesOf(series).map(({ state }) => state.phase);
    await until(() => cards()[1].querySelector('img')!.naturalWidth);
    expect(phases()).to.eql(['loading', 'loading']);
    await click(cards()[1]);
    await play(series, [4]);
    await click(partOf(series, 'bar').querySelector('button')!);
    await until(() => cards()[1]?.matches(':focus'));
    expect(phases()).to.eql(['loading', 'loading']);
    await press('Enter');
    await clickPrimary(await play(series, [5]));
    await until(() => cards()[1]?.querySelector('[aria-label="3 stars of 3"]'));
  });

  it('is accessible on every screen, and speaks the page’s language', async () => {
    await loadScript('/node_modules/axe-core/axe.min.js');
    await loadScript('/dist/locales/ar.js');
    const series = await open('order="any" lang="ar" dir="rtl"', A);
    const check = async () => {
      for (const theme of ['light', 'dark']) {
        series.theme = theme;
        await stillness(series);
        const context = { include: series, exclude: 'sliding-puzzle' };
        const { violations } = await axe.run(context, { preload: false });
        expect(violations.map(({ id, nodes }) => `${id}: ${nodes[0].html}`)).to.eql([]);
      }
    };
    expect(textOf(series, 'title')).to.equal('اختر لعبة');
    await check();
    series.go(0);
    await play(series);
    await check();
    series.go(null);
    await check();
  });
});

describe('a series in a form', () => {
  it('is invalid until all is won, and sends a line and the records', async () => {
    const form = mountNow<HTMLFormElement>(
      `<form><playtags-series name="week" required>${A}${B}</playtags-series></form>`,
    );
    const series = form.firstElementChild as Game;
    await play(series);
    expect(form.checkValidity()).to.be.false;
    series.next();
    await play(series);
    expect(form.checkValidity()).to.be.true;
    const data = new FormData(form);
    expect(data.get('week')).to.match(/^2 of 2 done, Grade 100%, Stars 6, \d:\d\d$/);
    const records = JSON.parse(data.get('week-record') as string);
    expect(records.map((record) => verify(record).ok)).to.eql([true, true]);
    form.reset();
    expect([form.checkValidity(), series.state.index, series.state.done]).to.eql([false, 0, 0]);
  });
});

describe('loading="lazy"', () => {
  const below = (more: string) =>
    mountNow(`<div><div style="height:5000px"></div>${puzzle('A', `loading="lazy" ${more}`)}</div>`)
      .lastElementChild as Game;

  it('fetches and deals nothing until the game is near', async () => {
    const name = `lazy-${Math.random()}.png`;
    const src = await hostFile(name, await (await fetch(testPicture())).blob());
    const fetches: string[] = [];
    const observer = new PerformanceObserver((list) =>
      fetches.push(...list.getEntries().map(({ name }) => name)),
    );
    const game = below(`src="${src}"`);
    observer.observe({ type: 'resource' });
    // A picture that is asked for later has come, so this one's would have too.
    const eager = mountNow<Game>(puzzle('B', `src="${src}?eager"`));
    await phaseIs(eager, 'ready');
    await until(() => fetches.some((url) => url.endsWith('?eager')));
    observer.disconnect();
    expect([game.state.phase, fetches.filter((url) => url.endsWith(name))]).to.eql(['loading', []]);
    game.scrollIntoView();
    await phaseIs(game, 'ready');
  });

  it('deals at once for a method that needs the game', () => {
    const game = below('');
    expect(game.state.phase).to.equal('loading');
    expect(game.save().game).to.equal('sliding-puzzle');
  });
});

describe('a series with no key', () => {
  const prize = (text: string) => `<template slot="reward"><b>${text}</b></template>`;

  it('keeps its results and the game in progress, also through a change of `storage`', async () => {
    let series = await open('', A, B);
    await play(series);
    series.next();
    await play(series, [4]);
    series = await comeBack(series, '', puzzle('A', 'storage="none"'), B);
    expect(series.state).to.include({ done: 1, index: 1 });
    await until(() => shown(series)[0].state.moves === 1);
  });

  it('leaves a game its own key', async () => {
    const key = freshKey();
    await play(await open('', puzzle('A', `storage-key="${key}"`)), [4]);
    expect((await allKeys()).some((stored) => stored.startsWith(`["save","${key}"`))).to.be.true;
  });

  it('shows only the reward that was won, and a new one after another win', async () => {
    let series = await open('', A, prize('OWL10'));
    await play(series);
    series = await comeBack(series, '', A, prize('OWL50'));
    expect([series.state.grade, series.querySelector('b')]).to.eql([100, null]);
    series = await comeBack(series, '', A, prize('OWL10'));
    expect(series.querySelector('b').textContent).to.equal('OWL10');
    series = await comeBack(series, '', A, B, prize('OWL50'));
    await play(series);
    expect(series.querySelector('b').textContent).to.equal('OWL50');
  });

  it('keeps nothing with storage="none", in a form, or in a course that is not there', async () => {
    captureWarnings();
    mountNow('<form id="class"></form>');
    const keys = await allKeys();
    const flags = localStorage.length;
    for (const [attributes, game] of [
      ['storage="none" storage-key="unused"', puzzle('A', 'storage-key="unused"')],
      ['form="class" name="week"', A],
      ['form="class" required', A],
      ['report="scorm"', A],
    ])
      await play(await open(attributes, game));
    expect([await allKeys(), localStorage.length]).to.eql([keys, flags]);
  });

  it('names the hints in its line, and gives no grade for too many', async () => {
    const form = mountNow<HTMLFormElement>('<form id="class"></form>');
    const series = await open('form="class" name="week"', A);
    await (await play(series, [])).hint();
    await play(series);
    expect(new FormData(form).get('week')).to.match(/^1 of 1 done, Grade 0%, .*, 1 hint$/);
  });
});

describe('a pass mark', () => {
  const REWARD = '<template slot="reward">Prize</template>';
  const losable = (name: string) => puzzle(name, 'move-limit="3"');

  async function skip(series: Game): Promise<void> {
    await play(series, [0, 3, 0]);
    series.next();
    await series.updateComplete;
  }

  for (const [pass, isPassed] of [
    ['50', true],
    [' 50 % ', true],
    ['51', false],
    ['', false],
  ] as const) {
    it(`of "${pass}" ${isPassed ? 'gives' : 'keeps'} the reward for half the games, once all are done`, async () => {
      const series = await open(`required pass="${pass}"`, A, losable('B'), REWARD);
      const earned = () => [series.checkValidity(), series.textContent.includes('Prize')];
      await play(series);
      expect(earned()).to.eql([false, false]);
      series.next();
      await skip(series);
      expect(earned()).to.eql([isPassed, isPassed]);
      const verdict = isPassed ? 'You have passed.' : pass ? 'a grade of 51%' : 'Only a win';
      expect(textOf(series, 'final')).to.contain(verdict);
    });
  }

  it('of 0 rewards a finished series, also after a reload', async () => {
    const attributes = `id="${freshKey()}" pass="0"`;
    const series = await open(attributes, losable('A'), REWARD);
    await skip(series);
    series.remove();
    await storageAtRest();
    expect((await open(attributes, losable('A'), REWARD)).textContent).to.contain('Prize');
  });

  it('refuses what is no grade, and then asks for 100', async () => {
    const warnings = captureWarnings();
    const series = await open('pass="0.8"', A);
    expect(series.pass).to.equal(null);
    expect(warnings.join()).to.contain('pass="0.8" was refused');
  });
});
