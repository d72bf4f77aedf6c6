import { expect } from '@open-wc/testing';
import '../../../src/tile-puzzle.js';
import {
  captureWarnings,
  click,
  drag,
  frames,
  mount,
  press,
  recordEvents,
  setViewport,
  until,
} from '../../support/index.js';

const SENTENCE = 'The | quick | brown | fox | jumps | over | the | <b>lazy</b> | dog 🐶';
const open = (words, more = 'autostart', width = 360) =>
  mount(`<tile-puzzle seed="a" words="${words}" ${more}></tile-puzzle>`, width);
const all = (game, selector) => [...game.shadowRoot.querySelectorAll(selector)];
const at = (game, cell) => game.rectOf({ cell });
const spoken = (game) => all(game, '[role=status]')[0].textContent;
const isStill = async (game) => (await frames(), !game.shadowRoot.getAnimations().length);

describe('<tile-puzzle words>', () => {
  it('hides the words until Play, and has no picture, size or photo to offer', async () => {
    const game = await open(SENTENCE, 'upload hud="picture size photo"');
    await until(() => all(game, 'bdi').length === 9);
    for (const word of all(game, '.word bdi'))
      expect(getComputedStyle(word).visibility).to.equal('hidden');
    expect(all(game, 'button').map(({ textContent }) => textContent)).to.eql(['Play']);
    game.start();
    await until(() => isStill(game));
    expect(all(game, 'button, input')).to.eql([]);
  });

  it('wraps one row on a phone, and is won by dragging', async () => {
    const game = await open(SENTENCE);
    expect(game.state).to.include({ cols: 9, rows: 1 });
    expect(at(game, 8).top).to.be.above(at(game, 0).bottom - 1);
    expect(at(game, 0).width).to.be.at.least(44);
    for (let cell = 0; cell < 9; cell++) {
      const from = game.state.tiles.indexOf(cell);
      if (from !== cell) await drag(at(game, from), at(game, cell));
    }
    expect(game.state).to.include({ phase: 'solved', stars: 3 });
    expect(all(game, '.word')[7].textContent).to.equal('<b>lazy</b>');
  });

  for (const words of [
    SENTENCE,
    'Donaudampfschifffahrtsgesellschaftskapitän | a | b || c | d | e',
    '吾輩は猫である。名前はまだ無い。どこで生れたか | とんと見当がつかぬ',
    '1066: a battle is fought near Hastings, and a king is lost || 1215: a charter',
  ]) {
    it(`fits "${words.slice(0, 20)}…" in its tiles`, async () => {
      const game = await open(words);
      await until(() => all(game, '.word').length && isStill(game));
      for (const tile of all(game, '.word')) {
        const range = document.createRange();
        range.selectNodeContents(tile.querySelector('bdi'));
        const [text, box] = [range.getBoundingClientRect(), tile.getBoundingClientRect()];
        expect(text.left).to.be.at.least(box.left);
        expect(text.right).to.be.at.most(box.right);
        expect(text.top).to.be.at.least(box.top);
        expect(text.bottom).to.be.at.most(box.bottom);
        expect(parseFloat(getComputedStyle(tile).fontSize)).to.be.at.least(11);
      }
    });
  }

  it('runs from the right on a right-to-left page, under the pointer and the arrows', async () => {
    const game = await open('א | ב | ג', 'autostart dir="rtl"');
    expect(at(game, 0).left).to.be.above(at(game, 2).left);
    const [first, second, third] = game.state.tiles;
    await click(at(game, 0));
    await press('ArrowLeft', 'Enter');
    expect(game.state.tiles).to.eql([second, first, third]);
  });

  it('goes on to the next line by the arrow, and says the word but not its home', async () => {
    const game = await open(SENTENCE);
    game.focus();
    await press(...Array(8).fill('ArrowRight'));
    const words = SENTENCE.split(' | ');
    await until(() => spoken(game).includes(`${words[game.state.tiles[8]]}, row 1, column 9.`));
    expect(spoken(game)).not.to.match(/belongs|in place/i);
    expect(all(game, 'td').map(({ textContent }) => textContent)).to.eql(
      game.state.tiles.map((tile) => words[tile]),
    );
  });

  it('never shows a key, and goes back to its picture without words', async () => {
    const game = await open('1+1 | 2×2 {four} | 3+1 {four}');
    await until(() => all(game, '.word').length);
    expect(game.shadowRoot.innerHTML).not.to.contain('four');
    game.words = null;
    await until(() => game.state.cols === 4 && !all(game, '.word').length);
  });
});

const HEBREW = 'אני | אוהב | לקרוא | ספרים';
const runsFromRight = (game) => at(game, 0).left > at(game, 1).left;
const shown = (game) => until(() => all(game, '.word').length && isStill(game));
const sizeOf = (element) => parseFloat(getComputedStyle(element).fontSize);

function rangeOf(node: Node): Range {
  const range = document.createRange();
  range.selectNodeContents(node);
  return range;
}

/** The box of each character of a tile, but for spaces. */
function charactersOf(tile: Element): [character: string, box: DOMRect][] {
  const walker = document.createTreeWalker(tile, NodeFilter.SHOW_TEXT);
  const found: [string, DOMRect][] = [];
  for (let node; (node = walker.nextNode());) {
    for (const { 0: character, index } of node.data.matchAll(/\S/g)) {
      const range = document.createRange();
      range.setStart(node, index);
      range.setEnd(node, index + 1);
      found.push([character, [...range.getClientRects()].at(-1)!]);
    }
  }
  return found;
}

function linesOf(tile: Element): string[] {
  const lines: string[] = [];
  let top = -Infinity;
  for (const [character, box] of charactersOf(tile)) {
    if (box.top > top + box.height / 2) lines.push('');
    lines[lines.length - 1] += character;
    top = box.top;
  }
  return lines;
}

function expectNoSpill(game) {
  for (const tile of all(game, '.word')) {
    const text = rangeOf(tile.querySelector('bdi')).getBoundingClientRect();
    const box = tile.getBoundingClientRect();
    const room = [
      text.left - box.left,
      box.right - text.right,
      text.top - box.top,
      box.bottom - text.bottom,
    ];
    expect(Math.min(...room), tile.textContent).to.be.at.least(0);
  }
}

describe('words pasted from a spreadsheet', () => {
  it('make its grid, as an attribute and as a property', async () => {
    const game = await open('2\t4\t6\r\n3\t6\t9\r\n');
    expect(game.state).to.include({ cols: 3, rows: 2 });
    game.words = 'a\tb\nc\td\ne\tf';
    await until(() => game.state.rows === 3);
    expect(game.state.cols).to.equal(2);
  });
});

describe('the direction of words', () => {
  for (const [words, page, own, isFromRight] of [
    [HEBREW, 'ltr', '', true],
    ['أنا | أحب | القراءة', 'ltr', '', true],
    ['iPhone | הוא | טלפון', 'ltr', '', true],
    ['3 | ספרים', 'ltr', 'dir="auto"', true],
    ['שלום | means | peace', 'ltr', '', false],
    ['I | like | books', 'rtl', '', false],
    [HEBREW, 'rtl', 'dir="LTR"', false],
    ['I | like | books', 'ltr', 'dir="rtl"', true],
    ['1 | 2 | 3', 'rtl', '', true],
    ['١ | ٢ | ٣', 'ltr', '', false],
  ] as const) {
    it(`is from the ${isFromRight ? 'right' : 'left'} for "${words}" ${own} on a page in ${page}`, async () => {
      const tag = `<tile-puzzle autostart words="${words}" ${own}></tile-puzzle>`;
      const game = (await mount(`<div dir="${page}">${tag}</div>`, 600)).firstElementChild;
      expect(runsFromRight(game)).to.equal(isFromRight);
      const [first, second] = all(game, 'td').map((cell) => cell.getBoundingClientRect());
      expect(first.left > second.left).to.equal(isFromRight);
    });
  }

  it('leads the arrows, and follows a change of dir without a new deal', async () => {
    const game = await open(HEBREW, 'autostart', 600);
    const [a, b, c, d] = game.state.tiles;
    game.focus();
    await press('Shift+ArrowLeft');
    expect(game.state.tiles).to.eql([b, a, c, d]);
    game.dir = 'ltr';
    await until(() => !runsFromRight(game) && all(game, 'table')[0].dir === 'ltr');
    await press('Shift+ArrowRight');
    expect(game.state.tiles).to.eql([b, c, a, d]);
  });

  it('keeps the thousands of a number in order', async () => {
    const game = await open('יש 1 234 ספרים | כאן');
    await shown(game);
    const boxes = Object.fromEntries(charactersOf(all(game, '.word')[0]));
    expect(boxes[1].left).to.be.below(boxes[2].left);
  });
});

describe('words in little room', () => {
  const listOf = (count, write) => Array.from({ length: count }, (_, index) => write(index));
  const LONG = listOf(144, (index) => `the quick brown fox jumps ${1000 + index}`).join('|');
  const UNBROKEN = listOf(
    144,
    (index) => 'e'.repeat(28) + String.fromCharCode(97 + (index % 26), 97 + index / 26),
  ).join('|');

  it('never break a number', async () => {
    captureWarnings();
    const numbers = [
      '6×10',
      '12×12=144',
      '1 000 000',
      '1\u00a0000\u00a0000',
      '1\u202f000\u202f000',
      '3.14159',
      '3.141 592 65',
      '-500000',
      '−5,000.5',
      '$1,000.50',
      '100 000 %',
      '101 11/12',
      '6.02e-23',
      '10:30:15',
      '١٢٣٤٥٦٧٨',
      '9'.repeat(60),
    ];
    for (const around of ['', 'abcdefghijk ']) {
      const words = numbers.map((number) => around + number + around).join('|');
      const game = await open(words, 'autostart size="8x2"');
      await shown(game);
      all(game, '.word').forEach((tile, index) => {
        const number = numbers[index].replace(/\s/g, '');
        expect(
          linesOf(tile).some((line) => line.includes(number)),
          `${linesOf(tile)}`,
        ).to.equal(true);
      });
      expectNoSpill(game);
      game.remove();
    }
  });

  it('break a long sum only after a sign', async () => {
    const game = await open('100+200+300+400+500 | a | b | c || d | e | f | g');
    await shown(game);
    const lines = linesOf(all(game, '.word')[0]);
    expect(lines.length).to.be.above(1);
    for (const line of lines) expect(line).to.match(/^(\d00\+?)+$/);
  });

  it('show a whole times table on a phone, with each sum on one line', async () => {
    await setViewport({ width: 800, height: 640 });
    const rows = listOf(10, (row) => listOf(10, (col) => `${row + 1}×${col + 1}`).join('\t'));
    const game = await open(rows.join('\n'));
    await shown(game);
    for (const tile of all(game, '.word')) expect(linesOf(tile)).to.have.length(1);
    expect(sizeOf(all(game, 'bdi')[0])).to.be.at.least(12);
    expectNoSpill(game);
  });

  for (const [name, words] of Object.entries({ phrases: LONG, 'long words': UNBROKEN })) {
    it(`use all of a desktop for 144 ${name}`, async () => {
      await setViewport({ width: 1280, height: 800 });
      const game = await open(words, 'autostart', 1200);
      await shown(game);
      expect(at(game, 11).right - at(game, 0).left).to.be.above(1150);
      expect(Math.min(...all(game, 'bdi').map(sizeOf))).to.be.at.least(10);
      expectNoSpill(game);
    });

    it(`use all of a phone for 144 ${name}, and say once that it is too little`, async () => {
      await setViewport({ width: 800, height: 640 });
      const warnings = captureWarnings();
      const game = await open('a | b');
      const errors = recordEvents(game, 'error');
      game.words = words;
      await until(() => errors.length);
      await shown(game);
      expect(at(game, 11).right - at(game, 0).left).to.be.above(330);
      expect(at(game, 143).bottom - at(game, 0).top).to.be.above(500);
      expectNoSpill(game);
      const [{ code, message }] = errors.map(({ detail }) => detail);
      expect(code).to.equal('attribute');
      expect(message).to.match(
        /too small to read: with 144 tiles in 360 × \d+ px, ".{30}" gets \d px/,
      );
      expect(warnings).to.eql([`<tile-puzzle> ${message}`]);
    });
  }

  it('wrap a long row into tiles that a finger can hit', async () => {
    await setViewport({ width: 800, height: 640 });
    const game = await open(LONG.split('|').slice(0, 32).join('|'));
    await shown(game);
    expect(at(game, 0).height).to.be.above(30);
    expect(sizeOf(all(game, 'bdi')[0])).to.be.at.least(11);
    expectNoSpill(game);
  });

  it('fit words that came while the game was hidden', async () => {
    const game = await open('a | b | c');
    game.hidden = true;
    game.words = 'Donaudampfschifffahrt | b | c || d | e | f';
    await until(() => game.state.rows === 2);
    await frames();
    game.hidden = false;
    await until(
      () => all(game, '.word').length === 6 && all(game, '.word > div')[0].style.fontSize,
    );
    await shown(game);
    expectNoSpill(game);
  });
});
