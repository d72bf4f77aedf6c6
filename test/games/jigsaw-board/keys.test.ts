import { expect } from '@open-wc/testing';
import type Axe from 'axe-core';
import type { JigsawBoard } from '../../../src/jigsaw-board.js';
import { can, click, emulateMedia, nextEvent, press, screenshot } from '../../support/index.js';
import { board, button, find, pieceRect, rest, tableRect } from './board.js';

declare const axe: typeof Axe;

async function heard(game: JigsawBoard): Promise<string> {
  await game.updateComplete;
  return find(game, '[role=status]').textContent!;
}

const TURNS_LEFT = { upright: 0, 'turned left': 1, 'upside down': 2, 'turned right': 3 };

/** Reads a piece's name: where it belongs, and how often it must be turned. */
function readPiece(name: string) {
  const [, row, col] = /Piece for row (\d+), column (\d+)/.exec(name)!.map(Number);
  const turns = Object.entries(TURNS_LEFT).find(([words]) => name.includes(words))?.[1] ?? 0;
  return { row, col, turns };
}

describe('jigsaw-board without a pointer or sight', () => {
  for (const attributes of ['rotate', 'cut="blocks"']) {
    it(`is solved at 24 pieces (${attributes}) in under 300 keys, from the live region alone`, async () => {
      const game = await board(attributes);
      let presses = 0;
      const type = (...keys: string[]) => ((presses += keys.length), press(...keys));
      const steps = (count: number, back: string, on: string) =>
        Array<string>(Math.abs(count)).fill(count < 0 ? back : on);
      game.focus();
      await type('n');
      for (let left = 24; left; left--) {
        const piece = readPiece(await heard(game));
        await type('Enter');
        const [, row, col] = /Row (\d+), column (\d+)/.exec(await heard(game))!.map(Number);
        await type(
          ...steps(piece.turns, '', 'r'),
          ...steps(piece.row - row, 'ArrowUp', 'ArrowDown'),
          ...steps(piece.col - col, 'ArrowLeft', 'ArrowRight'),
          'Enter',
        );
        expect(await heard(game)).to.match(/In place|Joined/);
      }
      expect(await heard(game)).to.contain('Solved!');
      expect(presses).to.be.below(300);
    });
  }

  it('is solved from the buttons in its accessibility tree alone', async () => {
    const game = await board('pieces="6" rotate');
    const activate = async (start: string) => {
      const buttons = [...game.shadowRoot!.querySelectorAll('button')];
      const target = buttons.find(({ textContent }) => textContent!.trim().startsWith(start))!;
      const name = target.textContent!;
      target.click();
      await game.updateComplete;
      return name;
    };
    for (let left = 6; left; left--) {
      const { row, col, turns } = readPiece(await activate('Piece for'));
      for (let i = 0; i < turns; i++) await activate('Turn');
      await activate(`Row ${row}, column ${col}, empty`);
    }
    expect(await heard(game)).to.contain('Solved!');
  });

  it('moves the cursor by direction, and Escape puts a piece back without pausing', async () => {
    const game = await board();
    const cursorX = async () => {
      const { row, col } = readPiece(await heard(game));
      return pieceRect(game, (row - 1) * 6 + col - 1).x;
    };
    game.focus();
    await press('n', ...Array<string>(10).fill('ArrowLeft'));
    const leftmost = await cursorX();
    await press('ArrowRight');
    expect(await cursorX()).to.be.above(leftmost);
    await press('Enter', 'ArrowDown', 'Escape');
    expect(game.state).to.include({ moves: 0, phase: 'playing' });
  });

  it('selects, carries and trays several pieces by keys', async () => {
    const game = await board('pieces="100"');
    const before = game.state.pieces;
    game.focus();
    await press('n', 'x', 'n', 'x', 'Enter', 'ArrowDown', 'Enter');
    expect(game.state.pieces.filter(({ y }, i) => y === before[i].y + 1)).to.have.length(2);
    game.act({ type: 'tray', pieces: [0], name: 'Sky' });
    await press('n', 'x', 'n', 'x', '1');
    expect(game.state.pieces.filter(({ tray }) => tray === 'Sky')).to.have.length(3);
  });

  it('gives axe nothing to find in its tools, trays and reference window', async () => {
    const script = Object.assign(document.createElement('script'), {
      src: '/node_modules/axe-core/axe.min.js',
    });
    await nextEvent(document.head.appendChild(script), 'load');
    const game = await board('pieces="100"', 360);
    game.act({ type: 'tray', pieces: [0, 1], name: 'Sky' });
    game.focus();
    await press('v');
    for (const theme of ['light', 'dark'] as const) {
      game.theme = theme;
      await click(await button(game, 'Sky'));
      await rest(game);
      const { violations } = await axe.run(game, { preload: false });
      expect(violations.map(({ id, nodes }) => `${id}: ${nodes[0].html}`)).to.eql([]);
    }
  });

  for (const forcedColors of ['none', 'active'] as const) {
    it(`shows its cursor, with forced colours ${forcedColors}`, async function () {
      if (!can.emulateMedia) this.skip();
      await emulateMedia({ forcedColors });
      const game = await board();
      const look = async () => (await rest(game), (await screenshot(tableRect(game))).data);
      game.focus();
      await press('n');
      const first = await look();
      await press('n');
      const changed = (await look()).filter((value, i) => Math.abs(value - first[i]) > 80);
      expect(changed.length).to.be.above(2000);
    });
  }
});
