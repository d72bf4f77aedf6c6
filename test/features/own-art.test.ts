import { expect } from '@open-wc/testing';
import '../../src/index.js';
import {
  captureWarnings,
  frames,
  mount,
  mountNow,
  nextEvent,
  recordEvents,
  screenshot,
  until,
} from '../support/index.js';
import { press } from './storage-kit.js';

const TAGS = ['jigsaw-board', 'tile-puzzle', 'sliding-puzzle', 'snake-game', 'angel-jumper'];
const LANE = '........./.#......./..>.*..*./........./.........';
const [MAGENTA, CYAN] = ['255,0,255', '0,255,255'];

const block = (color = MAGENTA, width = 9, height = 9) =>
  `data:image/svg+xml,${encodeURIComponent(
    `<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 ${width} ${height}"><path d="M0 0H${width}V${height}H0z" fill="rgb(${color})"/></svg>`,
  )}`;
const img = (slot: string, alt = '', src = block()) =>
  `<img slot="${slot}" alt="${alt}" src="${src}">`;
/** With the pickers' lines, which the style sheet draws from an attribute. */
const textOf = ({ shadowRoot }) =>
  [
    shadowRoot.querySelector('.frame').textContent,
    ...[...shadowRoot.querySelectorAll('[data-line]')].map(({ dataset }) => dataset.line),
  ].join(' ');
const snake = (children: string, attributes = '') =>
  mount(
    `<snake-game muted screens="none" map="${LANE}" ${attributes}>${children}</snake-game>`,
    480,
  );

/** The box around all of one colour on a game's top canvas, in CSS pixels of the viewport. */
function patchOf(game, color = MAGENTA, layer = -1) {
  const canvas = [...game.shadowRoot.querySelectorAll('.board > canvas')].at(layer);
  if (!canvas) return;
  const { data, width } = canvas.getContext('2d').getImageData(0, 0, canvas.width, canvas.height);
  const [red, green, blue] = color.split(',').map(Number);
  let [left, top, right, bottom] = [Infinity, Infinity, -1, -1];
  for (let i = 0; i < data.length; i += 4) {
    if (data[i] !== red || data[i + 1] !== green || data[i + 2] !== blue || data[i + 3] < 255)
      continue;
    const [x, y] = [(i / 4) % width, Math.floor(i / 4 / width)];
    [left, top, right, bottom] = [
      Math.min(left, x),
      Math.min(top, y),
      Math.max(right, x + 1),
      y + 1,
    ];
  }
  const box = canvas.getBoundingClientRect();
  const scale = box.width / width;
  if (right > 0)
    return new DOMRect(
      box.x + left * scale,
      box.y + top * scale,
      (right - left) * scale,
      (bottom - top) * scale,
    );
}

async function expectOn(game, cell: number, color = MAGENTA, layer = -1) {
  const patch = await until(() => patchOf(game, color, layer));
  const box = game.rectOf({ cell });
  expect(patch.x + patch.width / 2).to.be.closeTo(box.x + box.width / 2, 3);
  expect(patch.y + patch.height / 2).to.be.closeTo(box.y + box.height / 2, 3);
  return patch;
}

describe("an author's pictures", () => {
  for (const tag of TAGS) {
    it(`are the logo and the backdrop of <${tag}>, and never its own picture`, async () => {
      const game = await mount(
        `<${tag} muted>${img('logo', 'Acme', block(CYAN))}${img('backdrop')}</${tag}>`,
        900,
      );
      game.style.height = '420px';
      const logo = await until(() => game.shadowRoot.querySelector('.start [aria-label=Acme]'));
      expect(logo.getBoundingClientRect().height).to.be.above(30);
      expect(game.shadowRoot.querySelector('.board').ariaLabel).not.to.include('Acme');
      await until(() => game.shadowRoot.querySelector('.backdrop') || patchOf(game, MAGENTA, 0));
      game.screens = 'none';
      await frames(3);
      await until(() => !game.shadowRoot.querySelector('.afterimage'));
      const { data } = await screenshot(game.getBoundingClientRect());
      const share = (color: string) =>
        data.filter((_, i) => !(i % 4) && `${data[i]},${data[i + 1]},${data[i + 2]}` === color)
          .length /
        (data.length / 4);
      expect(share(MAGENTA)).to.be.within(0.1, 0.88);
      expect(share(CYAN)).to.equal(0);
    });
  }

  for (const theme of ['light', 'classic']) {
    it(`take turns as food, and keep their proportions, in ${theme}`, async () => {
      const game = await snake(
        img('food', 'bean', block(MAGENTA, 20, 10)) + img('food', 'nut', block(CYAN)),
        `theme="${theme}"`,
      );
      await until(() => patchOf(game) && patchOf(game, CYAN));
      const { width, height } = await expectOn(game, 22);
      expect(width / height).to.be.closeTo(2, 0.3);
      await expectOn(game, 25, CYAN);
    });
  }

  it('replace stones, from an inline SVG too', async () => {
    const svg = '<svg slot="obstacle" viewBox="0 0 4 4"><path d="M0 0h4v4H0z" fill="#f0f"/></svg>';
    await expectOn(await snake(svg), 10, MAGENTA, 0);
  });

  it('turn with the head', async () => {
    const game = await snake(img('head', '', block(MAGENTA, 30, 10)), 'speed="5"');
    const before = await expectOn(game, 20);
    game.start();
    game.act({ type: 'steer', to: 'down' });
    await nextEvent(game, 'gameover');
    await until(() => patchOf(game)!.height > patchOf(game)!.width * 2);
    expect(before.width).to.be.above(before.height * 2);
  });

  for (const slot of ['hero', 'platform']) {
    it(`replace the jumper's ${slot}`, async () => {
      const game = await mount(`<angel-jumper muted seed="a">${img(slot)}</angel-jumper>`, 320);
      await until(() => patchOf(game));
      game.replaceChildren();
      await until(() => !patchOf(game));
    });
  }

  it('show a change at once, with no new deal', async () => {
    const game = await snake(img('food'));
    await until(() => patchOf(game));
    const deals = recordEvents(game, 'ready');
    game.querySelector('img').src = block(CYAN);
    await until(() => patchOf(game, CYAN) && !patchOf(game));
    expect(deals).to.eql([]);
  });

  it('report a broken file once, by name, and leave the built-in art', async () => {
    captureWarnings();
    const game = mountNow(
      `<snake-game muted>${img('food', 'bean', '/no-such-bean.png')}</snake-game>`,
    );
    const errors = recordEvents(game, 'error');
    await until(() => errors.length);
    game.newGame();
    game.insertAdjacentHTML('beforeend', img('logo', 'Acme'));
    await until(() => game.shadowRoot.querySelector('.logo'));
    expect(errors.map(({ detail }) => detail.code)).to.eql(['image']);
    expect(errors[0].detail.message).to.match(/slot="food".*no-such-bean\.png/);
    expect(textOf(game)).to.include('Catch the rats');
  });

  it('lend their names, so that no rat is left', async () => {
    const things =
      img('food', 'bean') + img('bonus', 'cake') + img('poison') + img('obstacle', 'crate');
    const game = await mount(`<snake-game muted speed="5">${things}</snake-game>`);
    await until(() => textOf(game).includes('every bean'));
    game.shadowRoot.querySelector('.summary').click();
    await until(() =>
      ['Each cake', 'Each trap', 'each crate'].every((words) => textOf(game).includes(words)),
    );
    expect(textOf(game)).not.to.match(/\brats?\b|cheese|toadstool|stone/i);
    game.map = '......*/......./..>.#../......./.......';
    game.start();
    await until(() => textOf(game).includes('Bean: 4 right, 2 up.'));
    await until(() => textOf(game).includes('You hit the crate.'));
    game.querySelector('[slot=obstacle]').alt = '<b>box';
    await until(() => textOf(game).includes('You hit the <b>box.'));
  });

  it("rename the jumper, unless the page's strings say otherwise", async () => {
    const game = await mount(
      `<angel-jumper muted>${img('hero', 'frog')}${img('enemy', 'heron')}</angel-jumper>`,
    );
    await until(() => textOf(game).includes('Frog Jumper'));
    game.shadowRoot.querySelector('.summary').click();
    await until(() => textOf(game).includes('Dodge each heron'));
    expect(textOf(game)).not.to.match(/angel|thundercloud/i);
    await press(game, 'Close');
    game.strings = { 'jumper.title': 'Pond' };
    await until(() => game.shadowRoot.querySelector('[part=title]').textContent === 'Pond');
  });
});

describe("an author's colours", () => {
  it('reach the snake, the field, the fence and the sky as they change', async () => {
    const games = { 'snake-game': ['snake', 'field', 'fence'], 'angel-jumper': ['sky', 'fence'] };
    for (const [tag, names] of Object.entries(games)) {
      const game = await mount(`<${tag} muted size="9" style="height: 500px"></${tag}>`, 700);
      for (const name of names) {
        const isShown = () => patchOf(game) ?? patchOf(game, MAGENTA, 0);
        game.style.setProperty(`--playtags-${name}`, '#f0f');
        await until(isShown);
        game.style.removeProperty(`--playtags-${name}`);
        await until(() => !isShown());
      }
      game.remove();
    }
  });
});
