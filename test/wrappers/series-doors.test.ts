import type Axe from 'axe-core';
import { PORT } from '../../src/host/port.js';
import {
  captureWarnings,
  click,
  expect,
  hostFile,
  loadScript,
  mountNow,
  partOf,
  phaseIs,
  press,
  recordEvents,
  stillness,
  testPicture,
  until,
  type Game,
} from '../conformance/kit/index.js';
import { freshKey, returnToTab, setDate } from '../features/storage-kit.js';
import {
  A,
  B,
  buttonOf,
  comeBack,
  gamesOf,
  open,
  play,
  puzzle,
  shown,
  textOf,
} from './series-kit.js';

declare const axe: typeof Axe;

const day = (date: number, more = '', children = '') =>
  puzzle(`Day${date}`, `opens="2031-12-${date}" ${more}`, children);
const all = (series: Game, selector: string) => [
  ...series.shadowRoot!.querySelectorAll<HTMLElement>(selector),
];
const PRIZE = '<template slot="reward">Prize</template>';

async function expectAccessible(series: Game): Promise<void> {
  await loadScript('/node_modules/axe-core/axe.min.js');
  await stillness(series);
  const context = { include: series, exclude: 'sliding-puzzle' };
  const { violations } = await axe.run(context, { preload: false });
  expect(violations.map(({ id, nodes }) => `${id}: ${nodes[0].html}`)).to.eql([]);
}

describe('a calendar', () => {
  it('shows only the date of a shut door, and fetches nothing for it', async () => {
    setDate('2031-12-02T09:00');
    const name = `door-${Math.random()}.png`;
    const src = await hostFile(name, await (await fetch(testPicture())).blob());
    const fetches: string[] = [];
    const observer = new PerformanceObserver((list) =>
      fetches.push(...list.getEntries().map(({ name }) => name)),
    );
    observer.observe({ type: 'resource' });
    const secret = `<p slot="solved">Secret</p><img slot="logo" loading="lazy" src="${src}?shut">`;
    const series = await open(
      'order="any"',
      day(1),
      day(2, `src="${src}?open"`),
      day(3, `src="${src}?shut"`, secret),
    );
    await until(() => fetches.some((url) => url.endsWith('?open')));
    observer.disconnect();
    expect(fetches.filter((url) => url.endsWith('?shut'))).to.eql([]);
    expect(series.state.doors).to.eql(['open', 'open', 'early']);
    expect(series.shadowRoot!.innerHTML).not.to.match(/Day3|Secret/);
    expect(partOf(series, 'shut').ariaLabel).to.equal('Opens on December 3');
    expect(textOf(series, 'today')).to.include('2 Today');
    expect(gamesOf(series).some((game) => Object.hasOwn(game, PORT))).to.be.false;
    expect(series.go(2)).to.be.false;
    await expectAccessible(series);

    setDate('2031-12-03T09:00');
    expect(series.go(2)).to.be.true;
    await until(() => gamesOf(series)[2].shadowRoot!.querySelector('.logo'));
  });

  it('opens a door at its time, and is complete only with the last', async () => {
    setDate('2031-12-01T12:00');
    const series = await open('', day(1), day(2), PRIZE);
    const events = recordEvents(series, 'complete');
    await play(series);
    series.next();
    await until(() => partOf(series, 'gallery'));
    expect(textOf(series, 'gallery')).to.include('1 of 2 done · Next: December 2');
    expect([events.length, series.textContent.includes('Prize')]).to.eql([0, false]);
    setDate('2031-12-01T23:59:59.700');
    await returnToTab();
    await until(() => shown(series)[0]?.headline === 'Day2');
    await play(series);
    expect([events.length, series.textContent.includes('Prize')]).to.eql([1, true]);
  });

  it('opens on the newest game with `latest`, whatever was left last week', async () => {
    setDate('2031-12-09T09:00');
    const weeks = [day(15), day(8), day(1)];
    const attributes = `order="latest" storage-key="${freshKey()}"`;
    let series = await open(attributes, ...weeks);
    expect(series.state.index).to.equal(1);
    await play(series, [4]);
    setDate('2031-12-16T09:00');
    series = await comeBack(series, attributes, ...weeks);
    expect(series.state.index).to.equal(0);
    await click(await buttonOf(series, 'All games'));
    await click(await until(() => all(series, '.game')[1]));
    await until(() => gamesOf(series)[1].state.moves === 1);
  });

  it('comes back to an unfinished game until another door opens, and then to that door', async () => {
    setDate('2031-12-23T09:00');
    const days = Array.from({ length: 24 }, (_, at) => day(at + 1));
    const attributes = `order="any" storage-key="${freshKey()}" style="height:400px"`;
    let series = await open(attributes, ...days);
    series.go(2);
    await play(series, [4]);
    series = await comeBack(series, attributes, ...days);
    expect(series.state.index).to.equal(2);
    setDate('2031-12-24T09:00');
    series = await comeBack(series, attributes, ...days);
    const [door, box] = [partOf(series, 'today'), series].map((part) =>
      part.getBoundingClientRect(),
    );
    expect(door.bottom).to.be.within(box.top + door.height, box.bottom);
  });

  it('keeps a door with a bad date shut, says why, and follows a mended one', async () => {
    const warnings = captureWarnings();
    const series = await open('order="any"', A, puzzle('B', 'opens="01/02/2020"'));
    expect(series.state.doors).to.eql(['open', 'early']);
    await until(() => /either way round.*Game 2 stays shut/.test(warnings.join()));
    gamesOf(series)[1].opens = '2020-02-01';
    expect(series.state.doors).to.eql(['open', 'open']);
    Object.assign(gamesOf(series)[0], { code: ['9', 'nine'] });
    Object.assign(gamesOf(series)[1], { opens: new Date(Date.now() + 3_600_000) });
    expect(series.state.doors).to.eql(['locked', 'early']);
  });

  it('shows a year a month at a time', async () => {
    setDate('2031-03-10T09:00');
    const dates = Array.from({ length: 365 }, (_, at) => new Date(Date.UTC(2031, 0, at + 1)));
    const year = dates.map((date) => puzzle('', `opens="${date.toISOString().slice(0, 10)}"`));
    const series = await open('order="any"', ...year);
    expect([all(series, '.game').length, all(series, '.shut').length]).to.eql([10, 21]);
    await click(await buttonOf(series, 'Earlier month'));
    await until(() => all(series, '.game').length === 28);
    await click(all(series, '.game')[0]);
    expect(series.state.index).to.equal(31);
  });

  it('keeps a result when its game gets a date, a code or its former identity as an id', async () => {
    const attributes = `order="any" storage-key="${freshKey()}"`;
    let series = await open(attributes, A);
    series.go(0);
    const former = (await play(series)).storageKey.split('/').pop();
    series = await comeBack(series, attributes, puzzle('A', 'opens="2020-01-01" code="x"'));
    expect(series.state).to.deep.include({ done: 1, doors: ['open'] });
    series = await comeBack(series, attributes, puzzle('Renamed', `id="was-${former}"`));
    expect(series.state.done).to.equal(1);
  });

  it('keeps last week’s result with last week, when the same game is put before it', async () => {
    const week = (date: number) => puzzle('Same', `opens="2020-01-${date}"`);
    let series = await open('order="latest"', week(1));
    await play(series);
    series = await comeBack(series, 'order="latest"', week(8), week(1));
    expect(series.state.results.map(Boolean)).to.eql([false, true]);
  });

  it('warns of a door outside a series', async () => {
    const warnings = captureWarnings();
    await phaseIs(mountNow<Game>(day(1)), 'ready');
    expect(warnings.join()).to.include('only inside <playtags-series>');
  });
});

describe('an escape room', () => {
  const first = puzzle(
    'Hall',
    '',
    '<p slot="solved">The clock says <b>nine</b>.</p><template slot="reward">A key</template>',
  );
  const second = puzzle('Study', 'code="Café Noir | 9" code-prompt="Which café?"');

  it('asks for each code over the clues, and keeps opened locks open', async () => {
    const attributes = `storage-key="${freshKey()}" code="ØRN" required`;
    let series = await open(attributes, first, second, PRIZE);
    expect([series.state.doors, series.unlock('9')]).to.eql([['open', 'locked'], false]);
    await play(series);
    gamesOf(series)[0].focus();
    series.next();
    const field = await until(() =>
      series.shadowRoot!.querySelector<HTMLInputElement>('input:focus'),
    );
    expect([series.state.index, shown(series), series.next()]).to.eql([1, [], false]);
    expect(textOf(series, 'lock')).to.match(/^Which café\?.*Hall A key The clock says nine\./);
    await press('8', 'Enter');
    await until(() => textOf(series, 'lock').includes('Not quite'));
    await expectAccessible(series);
    field.value = ' CAFE\u0301noir ';
    await press('Enter');
    await until(() => gamesOf(series)[1].shadowRoot!.activeElement);

    series = await comeBack(series, attributes, first, second, PRIZE);
    const events = recordEvents(series, 'complete');
    const study = await play(series, [4]);
    await click(await buttonOf(series, 'Clues'));
    await until(() => textOf(series, 'dialog').includes('The clock says nine.'));
    expect(study.state.phase).to.equal('paused');
    await click(await buttonOf(series, 'Close'));
    await phaseIs(study, 'playing');
    await play(series, [5]);
    series.next();
    await until(() => partOf(series, 'lock'));
    const isOut = () => [
      events.length > 0,
      series.checkValidity(),
      series.textContent.includes('Prize'),
    ];
    expect(isOut()).to.eql([false, false, false]);
    expect([series.unlock('9'), series.unlock(''), series.unlock('orn')]).to.eql([
      false,
      false,
      true,
    ]);
    expect(isOut()).to.eql([true, true, true]);

    series = await comeBack(series, attributes, first, second, PRIZE);
    expect(partOf(series, 'final')).to.exist;
    series = await comeBack(series, attributes.replace('ØRN', 'new'), first, second, PRIZE);
    expect([!!partOf(series, 'lock'), series.textContent.includes('Prize')]).to.eql([true, false]);
  });

  it('has the words of a solved puzzle among the clues, and nothing of a skipped game', async () => {
    const words = '<tile-puzzle words="Look {a} | under \\| it"></tile-puzzle>';
    const lost = puzzle('Lost', 'move-limit="3"', '<p slot="solved">Secret</p>');
    const series = await open('code="x"', words, lost);
    await (await play(series, [])).solve();
    series.next();
    await play(series, [0, 3, 0]);
    series.next();
    await until(() => partOf(series, 'lock'));
    expect(textOf(series, 'lock')).to.include('Look under | it').and.not.to.include('Secret');
  });
});

describe('a gallery that people come back to', () => {
  const fact = puzzle('A', '', '<p slot="solved">A fact</p>');

  it('shows a solved game as it ended, until it is played again', async () => {
    let series = await open('order="any"', fact, B);
    series.go(0);
    await play(series);
    series = await comeBack(series, 'order="any"', fact, B);
    const events = recordEvents(series, 'solved');
    series.go(0);
    const [game] = gamesOf(series);
    await phaseIs(game, 'solved');
    await until(() => game.querySelector('p')!.offsetHeight);
    await stillness(game);
    await click(await buttonOf(game, 'Play again'));
    await phaseIs(game, 'playing');
    await play(series, [4]);
    series = await comeBack(series, 'order="any"', fact, B);
    await until(() => gamesOf(series)[0].state.moves === 1);
    expect([events.length, series.state.done]).to.eql([0, 1]);
  });

  it('asks before Play again only where that takes the game’s own reward away', async () => {
    const series = await open('order="any"', A, puzzle('B', '', PRIZE), PRIZE);
    series.go(0);
    const first = await play(series);
    (await buttonOf(first, 'Play again')).click();
    expect([first.state.phase, series.state.done]).to.eql(['playing', 1]);
    series.go(1);
    const second = await play(series);
    (await buttonOf(second, 'Play again')).click();
    await buttonOf(second, 'Cancel');
  });

  it('does not give a game’s new reward for an old win', async () => {
    const offering = (text: string) =>
      puzzle('A', '', `<template slot="reward">${text}</template>`);
    let series = await open('', offering('OWL10'));
    await play(series);
    series = await comeBack(series, '', offering('OWL50'));
    series.go(0);
    await phaseIs(gamesOf(series)[0], 'ready');
    expect(series.textContent).not.to.include('OWL50');
  });

  it('does not hand in the last person’s win of a game in a form', async () => {
    const form = mountNow<HTMLFormElement>('<form id="class"></form>');
    const named = puzzle('A', 'form="class" name="a" required');
    let series = await open('', named);
    await play(series);
    series = await comeBack(series, '', named);
    series.go(0);
    await phaseIs(gamesOf(series)[0], 'ready');
    expect(form.checkValidity()).to.be.false;
  });

  it('names each card, and keeps a mystery off its own', async () => {
    const jigsaw = (more: string) => `<jigsaw-board src="${testPicture()}" ${more}></jigsaw-board>`;
    const series = await open(
      'order="any"',
      jigsaw('alt="A cat"'),
      jigsaw('alt="A dog" mystery'),
      jigsaw(''),
    );
    const cards = all(series, '.game');
    expect(cards.map((card) => card.querySelector('b')!.innerText)).to.eql([
      'A cat',
      'Jigsaw 2',
      'Jigsaw 3',
    ]);
    expect(cards.map((card) => !!card.querySelector('img'))).to.eql([true, false, true]);
  });

  it('can be started over by the next visitor', async () => {
    let series = await open('order="any"', A, B);
    expect(textOf(series, 'gallery')).not.to.include('Start over');
    series.go(0);
    await play(series);
    series.go(null);
    await click(await buttonOf(series, 'Start over'));
    const confirm = await until(() => all(series, 'dialog[open] .primary')[0]);
    expect(series.state.done).to.equal(1);
    await stillness(series);
    await click(confirm);
    series = await comeBack(series, 'order="any"', A, B);
    expect(series.state.done).to.equal(0);
  });

  it('names a child that is no game', async () => {
    const warnings = captureWarnings();
    await open('', `<p>${A}<br></p><p>&nbsp;</p><p slot="complete">Bye</p>${PRIZE}`);
    await open('', A, '<p><jigsaw-bord></jigsaw-bord></p>');
    await open('', A, '<img alt="">');
    await until(() => warnings.length === 2);
    expect(warnings.join()).to.match(/<jigsaw-bord> is no game.*<img> is no game/);
  });
});
