import { hostFile } from '../support/host.js';
import {
  captureWarnings,
  clickPrimary,
  clock,
  eachGame,
  expect,
  frames,
  nextEvent,
  partOf,
  phaseIs,
  puzzles,
  recordEvents,
  screenshot,
  until,
  win,
  type Game,
  type Subject,
} from './kit/index.js';
import {
  COLOURS,
  MARGIN,
  ORIENTATIONS,
  encode,
  quarters,
  sizelessSvg,
  withOrientation,
} from './kit/pictures.js';

const BARE = 'size="2" screens="none" hud="none" theme="classic"';

/** The nearest of the known colours: K is black, and W is white. */
function colourAt({ data, width, height }: ImageData, x: number, y: number): string {
  const at = 4 * (Math.floor(y * height) * width + Math.floor(x * width));
  const known = Object.entries({ ...COLOURS, K: [0, 0, 0], W: [255, 255, 255] });
  return (
    known.find(([, colour]) =>
      colour.every((value, channel) => Math.abs(data[at + channel] - value) < 60),
    )?.[0] ?? '?'
  );
}

/** Wins the game, and reads the finished picture off the screen: its shape, quarters and margin. */
async function expectPicture(
  subject: Subject,
  game: Game,
  aspect: number,
  order = 'RGBY',
  margin = 'KKKK',
) {
  await phaseIs(game, 'ready');
  await win(subject, game);
  clock.hold();
  await clock.run(4000, 5);
  for (const animation of game.shadowRoot!.getAnimations()) animation.finish();
  const [first, last] = [0, 3].map((cell) => game.rectOf({ cell }));
  const area = new DOMRect(first.left, first.top, last.right - first.left, last.bottom - first.top);
  expect(area.width / area.height / aspect, 'stretch').to.be.closeTo(1, 0.04);
  const [near, far, rim] = [0.35, 0.65, MARGIN / 2];
  const points = [
    [near, near],
    [far, near],
    [near, far],
    [far, far],
    [rim, near],
    [1 - rim, near],
    [near, rim],
    [near, 1 - rim],
  ];
  let seen = '';
  const read = async () => {
    const pixels = await screenshot(area);
    seen = points.map(([x, y]) => colourAt(pixels, x, y)).join('');
    return seen.startsWith(order + margin);
  };
  await until(read, () => `the colours ${order + margin}, not ${seen}`);
  clock.release();
}

let hugePhoto: Promise<Blob> | undefined;

eachGame(
  'pictures',
  (subject) => {
    const open = (attributes = '', children = '') =>
      subject.open(`${BARE} ${attributes}`, children);
    const openFile = async (file: Blob | Promise<Blob>) =>
      open(`src="${URL.createObjectURL(await file)}"`);

    it('shows all eight EXIF orientations upright', async () => {
      const game = await open();
      for (const [index, order] of ORIENTATIONS.entries()) {
        const file = await withOrientation(quarters(300, 200), index + 1);
        // Half go by address and half as a Blob, and each way meets turned and mirrored ones.
        Object.assign(
          game,
          index % 2 ? { image: file } : { image: null, src: URL.createObjectURL(file) },
        );
        await expectPicture(subject, game, index < 4 ? 3 / 2 : 2 / 3, order);
      }
    });

    it('shows a 48-megapixel photo', async () => {
      hugePhoto ??= encode(quarters(8000, 6000), 'image/jpeg');
      await expectPicture(subject, await openFile(hugePhoto), 4 / 3);
    });

    it('shows a panorama', async () =>
      expectPicture(subject, await openFile(encode(quarters(6000, 1000))), 6, 'RGBY', 'KK'));

    it('shows a 16 px icon', async () =>
      expectPicture(subject, await openFile(encode(quarters(16, 16))), 1, 'RGBY', ''));

    it('shows an SVG with no width or height', async () => {
      const game = await open(`src="${await hostFile('logo.svg', sizelessSvg())}"`);
      await expectPicture(subject, game, 2);
      game.image = sizelessSvg();
      await expectPicture(subject, game, 2);
    });

    it('puts transparent parts on a backdrop', async () => {
      const canvas = quarters(300, 200);
      canvas.getContext('2d')!.clearRect(0.5, 0.5, 0.5 - MARGIN, 0.5 - MARGIN);
      const game = await openFile(encode(canvas));
      game.theme = 'dark';
      await expectPicture(subject, game, 3 / 2, 'RGBW');
    });

    it('shows a picture with spaces and accents in its name, from another origin without CORS', async () => {
      const url = await hostFile('mon été à Zürich (1).png', await encode(quarters(301, 203)));
      expect(await fetch(url).catch(() => 'refused')).to.equal('refused');
      await expectPicture(subject, await open(`src=" ${url} "`), 301 / 203);
    });

    it('takes an <img> inside it, an image, a bitmap or a canvas', async () => {
      const game = await open('', `<img alt="Colours" src="${quarters(200, 300).toDataURL()}">`);
      await expectPicture(subject, game, 2 / 3);
      const image = Object.assign(new Image(), { src: quarters(300, 200).toDataURL() });
      for (const [source, aspect] of [
        [image, 3 / 2],
        [await createImageBitmap(quarters(200, 200)), 1],
        [quarters(400, 200), 2],
      ] as const) {
        game.image = source;
        await expectPicture(subject, game, aspect);
      }
    });

    it('starts once loaded, with the last src that was set', async () => {
      const game = await open();
      const deals = recordEvents(game, 'ready');
      game.src = URL.createObjectURL(await encode(quarters(3000, 1000)));
      expect(game.state.phase).to.equal('loading');
      game.src = quarters(100, 200).toDataURL();
      game.start();
      await phaseIs(game, 'playing');
      await frames(6);
      const { width, height } = game.rectOf({ cell: 0 });
      expect(width / height).to.be.closeTo(0.5, 0.03);
      expect(deals).to.have.length(1);
    });

    it('says so when a picture is missing or broken, and recovers with a good one', async () => {
      const warnings = captureWarnings();
      const game = await subject.open('size="2"');
      const broken = await hostFile('broken.png', new Blob(['not a picture']));
      for (const src of [broken, broken.replace('broken', 'missing')]) {
        const failed = nextEvent(game, 'error');
        game.src = src;
        const { detail } = await failed;
        expect(detail.code).to.equal('image');
        expect(detail.message).to.include(src.slice(-10));
        expect(game.state.phase).to.equal('error');
        await until(() => partOf(game, 'error')?.textContent!.includes('could not be loaded'));
      }
      expect(warnings).to.have.length(2);
      game.src = quarters(300, 200).toDataURL();
      await phaseIs(game, 'ready');
    });

    it('tries a failed picture again from its button', async () => {
      captureWarnings();
      const name = `late-${subject.tag}.png`;
      const game = await subject.open(`src="${await hostFile(name, new Blob())}"`);
      await phaseIs(game, 'error');
      await hostFile(name, await encode(quarters(300, 200)));
      await clickPrimary(game);
      await phaseIs(game, 'ready');
    });
  },
  puzzles,
);
