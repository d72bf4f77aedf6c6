/** Cards and notices on a phone: nothing is half covered. */
import { PORT } from '../../src/host/port.js';
import {
  begin,
  click,
  eachGame,
  expect,
  frames,
  loadScript,
  mount,
  partOf,
  press,
  puzzles,
  shipped,
  stillness,
  testCanvas,
  testPicture,
  until,
  win,
  type Game,
} from './kit/index.js';
import { halfCovered, linesOf, sightOf } from './kit/covered.js';

const FACT = 'Cats sleep for most of the day.';
const ESSAY = 'A heart has four chambers, and beats some hundred thousand times a day. '.repeat(9);

/** What a lesson's page and bar leave to a game on three phones. */
const BOXES = [
  [351, 585],
  [296, 486],
  [643, 293],
];

const all = (game: Game, selector: string) => [
  ...game.shadowRoot!.querySelectorAll<HTMLElement>(selector),
];

function overlaps(a: Element, b: Element): boolean {
  const [one, other] = [a, b].map((element) => element.getBoundingClientRect());
  const across = Math.min(one.right, other.right) - Math.max(one.left, other.left);
  return Math.min(across, Math.min(one.bottom, other.bottom) - Math.max(one.top, other.top)) > 0.5;
}

async function expectWhole(game: Game): Promise<void> {
  await stillness(game);
  expect(halfCovered(game)).to.eql([]);
  expect(sightOf(partOf(game, 'primary')!), 'the main button').to.equal('whole');
}

eachGame(
  'on a phone',
  (subject) => {
    const inBox = ([width, height]: number[], children = '', more = subject.winnable) =>
      mount<Game>(subject.markup(`${more} style="height: ${height}px"`, children), width);

    for (const box of BOXES) {
      for (const [name, text] of Object.entries({ fact: FACT, essay: ESSAY })) {
        it(`has whole cards with a ${name} at ${box.join(' × ')}`, async () => {
          const game = await inBox(box, `<p slot="start">${text}</p><p slot="solved">${text}</p>`);
          await expectWhole(game);
          game.start();
          game.pause();
          await expectWhole(game);
          await win(subject, game);
          await expectWhole(game);
          const [words, figures] = [game.lastElementChild!, all(game, '.card dl')[0]];
          const lines = linesOf(words);
          expect(sightOf(words, lines[0]), 'its first line').to.equal('whole');
          expect(lines.at(-1)!.bottom).to.be.at.most(figures.getBoundingClientRect().top);
          if (text === ESSAY) partOf(game, 'card')!.scrollTop = 1e4;
          await frames();
          if (text === ESSAY || box[0] === 351)
            for (const figure of figures.children) expect(sightOf(figure)).to.equal('whole');
        });
      }
    }

    it('scrolls a long card by its arrow and by the keys, and starts no game by that', async () => {
      const game = await inBox(
        BOXES[1],
        `<p slot="start">${ESSAY}</p><p slot="solved">${ESSAY}</p>`,
      );
      await stillness(game);
      const { x, y, width } = partOf(game, 'primary')!.getBoundingClientRect();
      await click({ x: x + width / 2, y: y - 10 });
      await until(() => partOf(game, 'card')!.scrollTop > 100);
      expect(game.state.phase).to.equal('ready');
      await win(subject, await begin(game));
      await stillness(game);
      await press('ArrowDown');
      await until(() => partOf(game, 'card')!.scrollTop > 0);
    });

    for (const box of [...BOXES, [900, 500]]) {
      it(`keeps a notice clear of the bar, the tools and a card at ${box.join(' × ')}`, async () => {
        const game = await inBox(box, '', subject.tag === 'jigsaw-board' ? 'size="12x8"' : '');
        for (const step of [() => {}, () => game.start(), () => game.pause()]) {
          step();
          game[PORT as never].notify('This browser cannot save your game.');
          await stillness(game);
          const notice = partOf(game, 'notice')!;
          const others = all(game, '.hud :is(dl, button), .card, .bar, .drawer');
          const hidden = others.filter((other) => overlaps(notice, other));
          expect(hidden.map(({ className }) => className)).to.eql([]);
          expect(notice.offsetHeight).to.be.within(20, 52);
        }
      });
    }
  },
  shipped,
);

eachGame(
  'with a hint on a phone',
  (subject) => {
    for (const style of ['', 'height: 380px']) {
      it(`shows it clear of the tiles, which move no more when it goes ${style}`, async () => {
        const game = await begin(await mount<Game>(subject.markup(`style="${style}"`), 351));
        const action = await game.hint();
        const lastCell = () => game.rectOf({ cell: game.state.cols * game.state.rows - 1 });
        await stillness(game);
        const before = lastCell();
        expect(partOf(game, 'notice')!.getBoundingClientRect().top).to.be.at.least(before.bottom);
        game.act(action);
        await stillness(game);
        expect([partOf(game, 'notice'), lastCell().toJSON()]).to.eql([null, before.toJSON()]);
      });
    }
  },
  (driver) => shipped(driver) && puzzles(driver) && driver.tag !== 'jigsaw-board',
);

describe('a lesson at 375 × 667', () => {
  for (const tag of ['jigsaw-board', 'tile-puzzle', 'sliding-puzzle']) {
    it(`shows the fact, the figures and Next after a <${tag}> of an upright photo`, async () => {
      const series = await mount(
        `<playtags-series headline="Week 1" style="height: 643px">
          <${tag} size="2" seed="a" src="${testPicture(300, 400)}" muted>
            <span slot="solved">${FACT}</span>
          </${tag}>
        </playtags-series>`,
        351,
      );
      const game = series.firstElementChild as Game;
      await until(() => game.state?.phase === 'ready');
      while (game.state.phase !== 'solved') game.act(await game.hint());
      await expectWhole(game);
      for (const item of [game.firstElementChild!, ...all(game, '.card dl > div')])
        expect(sightOf(item), item.textContent!).to.equal('whole');
    });
  }
});

describe('the offers of a start screen, once a photo is chosen', () => {
  for (const lang of ['en', 'ar', 'de', 'es', 'fr', 'ja', 'pt', 'zh']) {
    it(`take two lines at most in ${lang}`, async () => {
      if (lang !== 'en') await loadScript(`/dist/locales/${lang}.js`);
      const html = `<tile-puzzle upload lang="${lang}" style="height: 576px"></tile-puzzle>`;
      const game = await mount<Game>(html, 359);
      await until(() => all(game, '.start .labelled').length);
      const dataTransfer = new DataTransfer();
      const photo = await new Promise<Blob | null>((done) => testCanvas(300, 400).toBlob(done));
      dataTransfer.items.add(new File([photo!], 'photo.png', { type: 'image/png' }));
      game.dispatchEvent(new DragEvent('drop', { dataTransfer, bubbles: true, cancelable: true }));
      await until(() => all(game, '.start .labelled').length === 2);
      for (const [width, height] of [...BOXES, [520, 300], [700, 700]]) {
        game.style.cssText = `width: ${width}px; height: ${height}px; max-width: none`;
        await frames();
        await expectWhole(game);
        const lines = all(game, '.start .labelled span').map((label) => linesOf(label).length);
        expect(lines[0], `at ${width} px`).to.be.at.most(width === 351 ? 1 : 2);
        expect(lines[1], `at ${width} px`).to.be.at.most(2);
      }
    });
  }
});
