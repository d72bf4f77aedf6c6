import { expect } from '@open-wc/testing';
import '../../src/index.js';
import {
  afterTest,
  captureWarnings,
  frames,
  hostFile,
  mount,
  mountNow,
  recordEvents,
  screenshot,
  testPicture,
  until,
} from '../support/index.js';

const SIDE = 80;
const BOX = 'viewBox="0 0 8 8"';
const [MAGENTA, CYAN] = ['255,0,255,255', '0,255,255,255'];
const LEFT = '<rect class="left" width="4" height="8"/>';
const RIGHT = '<rect class="right" x="4" width="4" height="8"/>';

const elsewhere = (content: string) =>
  `<svg width="0" height="0" style="position: absolute">${content}</svg>`;
const bean = (content = '<rect width="8" height="8" fill="#f0f"/>') =>
  elsewhere(`<symbol id="bean" ${BOX}>${content}</symbol>`);
const USE = '<use href="#bean"/>';

const addressOf = (file: Blob) => URL.createObjectURL(file);
const logoOf = (game): HTMLCanvasElement | null => game.shadowRoot.querySelector('canvas.logo');

function pixelsOf(canvas: HTMLCanvasElement): Uint8ClampedArray {
  const context = Object.assign(document.createElement('canvas'), {
    width: SIDE,
    height: SIDE,
  }).getContext('2d')!;
  context.fillStyle = '#fff';
  context.fillRect(0, 0, SIDE, SIDE);
  context.drawImage(canvas, 0, 0, SIDE, SIDE);
  return context.getImageData(0, 0, SIDE, SIDE).data;
}

const colorOf = (game) => logoOf(game) && pixelsOf(logoOf(game)!).slice(0, 4).join();

/** A page of `around` and a game whose logo is an inline SVG of `content`. */
function open(around: string, content: string, attributes = BOX) {
  const svg = `<svg slot="logo" ${attributes}>${content}</svg>`;
  const page = mountNow(`<div class="brand"><tile-puzzle>${svg}</tile-puzzle>${around}</div>`);
  const game = page.firstElementChild!;
  return { page, game, errors: recordEvents(game, 'error') };
}

/** Compares the logo with the same `<svg>`, moved out of the game and into the page. */
async function expectAsInPage(around: string, content: string, attributes?: string) {
  const { page, game, errors } = open(around, content, attributes);
  const inGame = pixelsOf(await until(() => logoOf(game)));
  const svg = game.querySelector('svg')!;
  game.replaceWith(svg);
  Object.assign(svg.style, { display: 'block', width: `${SIDE}px`, height: `${SIDE}px` });
  page.style.background = '#fff';
  const difference = async () => {
    await frames();
    const { data } = await screenshot(svg);
    return data.filter((byte, i) => Math.abs(byte - inGame[i]) > 40).length / data.length;
  };
  let last;
  await until(
    async () => (last = await difference()) < 0.02,
    () => `the same look, not ${last} off`,
  );
  expect(inGame.some((byte) => byte < 200)).to.equal(true);
  expect(errors).to.eql([]);
}

describe('an inline SVG looks as it does in its page', () => {
  const cases: Record<string, [around: string, content: string, attributes?: string]> = {
    'a symbol elsewhere': [bean(), USE],
    'xlink:href, through a second symbol': [
      bean() + elsewhere(`<g id="pod">${USE}</g>`),
      '<use xlink:href="#pod"/>',
    ],
    "no viewBox but its symbol's": [bean('<circle cx="4" cy="4" r="4"/>'), USE, ''],
    'the size that the page gives it': [
      `<style>.brand [slot] { width: 80px; height: 80px }</style>`,
      '<circle cx="40" cy="40" r="30"/>',
      '',
    ],
    'gradients, a clip path and a filter': [
      elsewhere(`<linearGradient id="stops" color="red"><stop stop-color="currentColor"/><stop offset="1" stop-color="var(--end)"/></linearGradient>
        <linearGradient id="down" href="#stops" x2="0" y2="1"/><clipPath id="round"><circle cx="4" cy="4" r="3"/></clipPath>
        <filter id="shift"><feOffset dx="1"/></filter><style>:root { --end: blue }</style>`),
      `<rect width="8" height="8" fill="url(#down)" style="clip-path: url('#round')" filter="url(#shift)"/>`,
    ],
    'a pattern and a mask that a style sheet names': [
      elsewhere(
        `<pattern id="bars" width="1" height=".5"><rect width="8" height="2" fill="teal"/></pattern><mask id="half"><rect width="2" height="8" fill="#fff"/></mask>`,
      ) + '<style>.brand .left { mask: url(#half) } .brand svg[slot] { fill: url(#bars) }</style>',
      LEFT + RIGHT,
    ],
    'currentColor and custom properties': [
      '<style>.brand { color: red; --base: teal; --leaf: var(--base) }</style>',
      `<g fill="currentColor">${LEFT}</g><g style="fill: var(--leaf, blue)">${RIGHT}</g>`,
    ],
    'a dark colour scheme': [
      '<style>.brand { color-scheme: dark; --leaf: light-dark(red, teal) }</style>',
      `<g style="fill: var(--leaf)">${LEFT}</g>`,
    ],
    'one symbol in two colours': [
      bean(
        '<rect class="skin" width="4" height="4"/><rect y="4" width="4" height="4" fill="currentColor"/>',
      ) + '<style>.skin { fill: var(--skin) } .second { --skin: teal; color: orange }</style>',
      '<use href="#bean" style="--skin: red" color="blue"/><use class="second" href="#bean" x="4"/>',
    ],
    'rules that compete': [
      `<style>@layer low, high; @layer high { .right { fill: teal } } @layer low { .brand .right { fill: red } }
        .brand { & .left { fill: orange } } .left, #none #none { fill: red }
        @media print { .brand .left { opacity: 0 } } @supports (fill: red) { .right { transform: translateY(2px) } }
        .brand :is(.gone, :not(*)) { display: none }</style>`,
      `${LEFT + RIGHT}<circle class="gone" r="9"/>`,
    ],
    'a style sheet of its own, and one that overrides it': [
      '<style>.brand .right { fill: teal } .brand [slot] { opacity: 0.6; margin-top: 8px }</style>',
      `<style>.left, .right { fill: red }</style>${LEFT + RIGHT}`,
    ],
  };
  for (const [name, parts] of Object.entries(cases))
    it(`with ${name}`, () => expectAsInPage(...parts));

  it("with the page's own address before an id", () =>
    expectAsInPage(bean(), `<use href="${location.href}#bean"/>`));

  it('with a style sheet from another origin, which no script may read', async () => {
    const css =
      '.brand { color: orange } .brand .left { fill: teal } .gone { display: none } .eye { fill: red }';
    const href = await hostFile('brand.css', new Blob([css]));
    const link = mountNow<HTMLLinkElement>(`<link rel="stylesheet" href="${href}">`);
    await until(() => link.sheet);
    await expectAsInPage(
      bean(
        '<rect x="4" width="4" height="8" fill="currentColor"/><rect class="eye" x="4" width="4" height="4"/>',
      ),
      `${LEFT + USE}<circle class="gone" r="9"/>`,
    );
  });

  it('with no rule that names what is around a symbol, as the standard has it', async () => {
    const rules = '<style>#bean .left { fill: #0ff } .brand #bean .left { fill: red }</style>';
    const { game } = open(bean(LEFT) + rules, USE);
    expect(await until(() => colorOf(game))).to.equal(CYAN);
  });

  it('with a picture file', async () => {
    const href = addressOf(await (await fetch(testPicture(8, 8))).blob());
    await expectAsInPage('', `<image href="${href}" width="8" height="8"/>`);
  });

  it("with a file of symbols, whose ids are the page's too", async () => {
    const symbols = `<svg xmlns="http://www.w3.org/2000/svg"><style>#skin { fill: url(#tint) }</style>
      <linearGradient id="tint"><stop stop-color="#0ff"/></linearGradient>
      <symbol id="bean" ${BOX}><rect id="skin" width="8" height="8"/></symbol></svg>`;
    const file = addressOf(new Blob([symbols], { type: 'image/svg+xml' }));
    const { game } = open(bean(), `${USE}<use href="${file}#bean"/>`);
    expect(await until(() => colorOf(game))).to.equal(CYAN);
  });

  it('in a shadow root', async () => {
    const root = mountNow('<div></div>').attachShadow({ mode: 'open' });
    root.innerHTML = `<style>rect { fill: #0ff }</style>${bean()}<snake-game><svg slot="logo">${USE}</svg></snake-game>`;
    expect(await until(() => colorOf(root.lastChild))).to.equal(CYAN);
  });

  for (const [tag, slots] of Object.entries({
    'jigsaw-board': ['logo', 'backdrop'],
    'tile-puzzle': ['logo', 'backdrop'],
    'sliding-puzzle': ['logo', 'backdrop'],
    'snake-game': ['logo', 'backdrop', 'head', 'food'],
    'angel-jumper': ['logo', 'backdrop', 'hero', 'platform'],
  })) {
    it(`in the slots of <${tag}>`, async () => {
      mountNow(bean('<rect width="8" height="8" fill="currentColor"/>'));
      const hasMagenta = (canvas) =>
        new Uint32Array(
          canvas.getContext('2d').getImageData(0, 0, canvas.width || 1, canvas.height || 1).data
            .buffer,
        ).includes(0xffff00ff);
      for (const slot of slots) {
        const svg = `<svg slot="${slot}" color="#f0f">${USE}</svg>`;
        const game = await mount(`<${tag} muted seed="a">${svg}</${tag}>`, 900);
        await until(() => [...game.shadowRoot!.querySelectorAll('canvas')].some(hasMagenta), slot);
        game.remove();
      }
    });
  }
});

describe('an inline SVG follows its page', () => {
  it('to another theme, and to a change of its symbol', async () => {
    const { page, game } = open(
      `${bean('<rect width="8" height="8" fill="currentColor"/>')}<style>.brand { color: #f0f } .night { color: #0ff }</style>`,
      USE,
    );
    await until(() => colorOf(game) === MAGENTA);
    page.classList.add('night');
    await until(() => colorOf(game) === CYAN);
    page.querySelector('rect')!.setAttribute('fill', '#f0f');
    await until(() => colorOf(game) === MAGENTA);
  });

  it('to symbols that a script adds late', async () => {
    captureWarnings();
    const { page, game, errors } = open('', USE);
    await until(() => errors.length);
    page.insertAdjacentHTML('beforeend', bean());
    expect(await until(() => colorOf(game))).to.equal(MAGENTA);
    expect(errors).to.have.length(1);
  });

  it('and is not loaded again for a change that leaves it as it was', async () => {
    const { page, game } = open(`${bean()}<style>rect { stroke: none }</style>`, USE);
    const logo = await until(() => logoOf(game));
    page.insertAdjacentHTML('afterbegin', '<style>.other { color: red }</style>');
    game.remove();
    page.append(game);
    game.insertAdjacentHTML('beforeend', `<svg slot="backdrop">${USE}</svg>`);
    await until(() => game.shadowRoot!.querySelector('.backdrop'));
    expect(logoOf(game)).to.equal(logo);
  });
});

describe('an inline SVG is reported', () => {
  for (const [name, content, cause, isShown] of [
    ['a symbol that is not there', USE, /no SVG element with the id "bean"/, false],
    ['a gradient that is not there', `${LEFT}<rect fill="url(#sky)"/>`, /id "sky"/, true],
    [
      'a gradient in another file',
      `${LEFT}<rect fill="url(a.svg#sky)"/>`,
      /"a.svg#sky" is in another file/,
      true,
    ],
    [
      'a file that is missing',
      '<use href="/none.svg#bean"/>',
      /"\/none.svg#bean" could not be read/,
      false,
    ],
    ['nothing that shows', '<rect width="8" height="8" fill="none"/>', /shows nothing/, false],
    ['a web font', '<text y="7" font-size="8" font-family="Brand">A</text>', /font "Brand"/, true],
  ] as const) {
    it(`for ${name}`, async () => {
      const warnings = captureWarnings();
      const font = new FontFace('Brand', 'local(none)');
      document.fonts.add(font);
      afterTest(() => document.fonts.delete(font));
      const { game, errors } = open('', content);
      await until(() => errors.length);
      await frames();
      const [{ code, message }] = errors.map(({ detail }) => detail);
      expect(code).to.equal('image');
      expect(message)
        .to.match(/^slot="logo" <svg>: /)
        .and.to.match(cause);
      expect(warnings).to.eql([`<tile-puzzle> ${message}`]);
      expect(!!logoOf(game)).to.equal(isShown);
    });
  }

  it('but not for being empty, which hides the built-in art', async () => {
    const { game, errors } = open('', '');
    await until(() => logoOf(game));
    expect(errors).to.eql([]);
  });
});
