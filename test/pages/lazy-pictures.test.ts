import {
  captureWarnings,
  eachGame,
  expect,
  frames,
  hostFile,
  mountNow,
  nextEvent,
  phaseIs,
  puzzles,
  recordEvents,
  shipped,
  until,
  type Game,
} from '../conformance/kit/index.js';
import { encode, quarters } from '../conformance/kit/pictures.js';
import { pageWith } from './libraries.js';

const PIXEL = 'data:image/gif;base64,R0lGODlhAQABAAAAACH5BAEKAAEALAAAAAABAAEAAAICTAEAOw==';
const SPACER = `data:image/svg+xml,%3Csvg xmlns='http://www.w3.org/2000/svg' viewBox='0 0 9 9'/%3E`;

let wide: string;
let square: string;
before(async () => {
  wide = await hostFile('wide.png', await encode(quarters(600, 200)));
  square = await hostFile('square.png', await encode(quarters(40, 40)));
});

/** The pictures are told apart by their shapes. */
async function expectShape(game: Game, aspect: number): Promise<void> {
  await phaseIs(game, 'ready');
  const { width, height } = game.rectOf({ cell: 0 });
  expect(width / height).to.be.closeTo(aspect, 0.2);
}

eachGame(
  'among lazy loaders',
  ({ tag, markup, open }) => {
    it('deals the picture that lazysizes holds back, once', async () => {
      const image = `<img class="lazyload" src="${PIXEL}" data-src="${wide}">`;
      const files = ['lazysizes/lazysizes.min.js'];
      const { game, view } = await pageWith(files, markup('size="2"', image), tag);
      await expectShape(game, 3);
      const deals = recordEvents(game, 'ready');
      view.lazySizes.loader.unveil(game.firstElementChild);
      await until(() => game.querySelector('.lazyloaded'));
      await expectShape(game, 3);
      expect(deals).to.be.empty;
      game.querySelector('img')!.src = square;
      await until(() => deals.length);
      await expectShape(game, 1);
    });

    it('deals the source that vanilla-lazyload holds back in a <picture>', async () => {
      const picture = `<picture><source media="(max-width: 1px)" data-srcset="${square}">
        <source data-srcset="${wide}"><img class="lazy" data-src="${square}"></picture>`;
      const files = ['vanilla-lazyload/dist/lazyload.min.js'];
      const { game, view } = await pageWith(files, markup('size="2"', picture), tag);
      new view.LazyLoad();
      await expectShape(game, 3);
    });

    it('passes over the placeholders and icons that tools add', async () => {
      for (const children of [
        `<img src="${square}" data-lazy-src="${wide}" srcset="${PIXEL}">`,
        `<img src="${SPACER}" data-echo="${wide}">`,
        `<img aria-hidden="true" src="${SPACER}"><img src="${wide}">`,
        `<img class="emoji" alt="🧩" src="${square}"> Loading <img src="${wide}">`,
        `<img width="1" height="1" src="${square}"><button><img src="${square}"></button><img src="${wide}">`,
        `<img src="${wide}" data-hover-src="${square}">`,
      ]) {
        await expectShape(await open('size="2"', children), 3);
      }
    });

    it('says that a placeholder is no picture, and shows it to a loader that waits', async () => {
      captureWarnings();
      const game = mountNow<Game>(markup('size="2"', `<img src="${PIXEL}">`), 480);
      expect((await nextEvent(game, 'error')).detail.message).to.include('placeholder');
      const image = game.querySelector('img')!;
      new IntersectionObserver((entries) => {
        if (entries.at(-1)!.isIntersecting) image.src = wide;
      }).observe(image);
      await expectShape(game, 3);
      await frames();
      expect(image.getClientRects()).to.have.length(0);
    });

    it("asks for the picture with the image's referrer policy", async () => {
      const image = '<img referrerpolicy="no-referrer" src="/no-hotlinks.svg">';
      const game = mountNow<Game>(markup('size="2"', image), 480);
      await expectShape(game, 3);
    });
  },
  (driver) => puzzles(driver) && shipped(driver),
);
