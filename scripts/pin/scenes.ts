/** The games that are played for a release's fixture. */
import type { Player } from './player.js';
import type { Embed } from './saves.js';
import { PICTURE } from './stage.js';

export interface Scene extends Embed {
  /** Played once on each of these local dates. */
  days?: string[];
  play(player: Player): Promise<void>;
}

const TWO_DAYS = ['2026-02-28', '2026-03-01'];
/** The player follows hints, and a win must still count. */
const FREE_HINTS = 'hints="1000"';
const QUESTIONS = 'questions="a | one || b | two || c | three || 7 × 8 | 56 | 54"';

/** Leaves moves to undo, and one to redo. */
async function begin(player: Player): Promise<void> {
  await player.choose('Play');
  await player.move(3);
  await player.press('z');
}

async function win(player: Player): Promise<void> {
  await player.choose('Play');
  await player.move();
}

async function winAndBeginAgain(player: Player): Promise<void> {
  await win(player);
  await player.choose('Play again');
  await player.move(1);
}

const flyToTheEnd = (pilot: string) => (player: Player) => player.fly(pilot);

const pickModesAndFly = (pilot: string, modes: string[]) => async (player: Player) => {
  await player.pickModes(modes);
  await flyToTheEnd(pilot)(player);
  await player.choose('Play again');
  await player.press('ArrowUp', 'ArrowLeft');
  await player.until('game.state.tick > 2');
};

export const SCENES: Record<string, Scene> = {
  'a jigsaw on a picture by URL, with trays': {
    markup:
      '<jigsaw-board storage-key="harbour" pieces="96" seed="a" src="picture.svg"></jigsaw-board>',
    async play(player) {
      await player.choose('Play');
      await player.choose('Trays');
      await player.nameTray('Sky');
      await player.choose('Add a tray');
      await player.store(20, '1');
      await player.store(40, '2');
      await player.move(3);
      await player.press('z');
    },
  },
  'a jigsaw on a Blob, in a size that the player picked': {
    markup: '<jigsaw-board storage-key="blob" cut="wavy"></jigsaw-board>',
    image: 'blob',
    play: (player) => player.slide('ArrowLeft').then(() => begin(player)),
  },
  'a jigsaw on a data: URL, with a best': {
    markup: `<jigsaw-board storage-key="data" ${FREE_HINTS} size="2" cut="blocks" src="data:image/svg+xml,${encodeURIComponent(PICTURE)}"></jigsaw-board>`,
    play: winAndBeginAgain,
  },
  'a daily jigsaw, won': {
    markup: `<jigsaw-board storage-key="daily" ${FREE_HINTS} size="2" seed="daily"></jigsaw-board>`,
    days: TWO_DAYS,
    play: win,
  },
  'a tile puzzle in a size that the player picked, with a best': {
    markup: `<tile-puzzle storage-key="picked" ${FREE_HINTS}></tile-puzzle>`,
    play: (player) => player.slide('ArrowLeft').then(() => winAndBeginAgain(player)),
  },
  'a tile puzzle on a canvas, with limits': {
    markup:
      '<tile-puzzle storage-key="limits" size="4x3" swap="neighbors" time-limit="10 min" move-limit="90" hints="9" seed="été"></tile-puzzle>',
    image: 'canvas',
    play: begin,
  },
  'a daily tile puzzle, won': {
    markup: `<tile-puzzle storage-key="daily" ${FREE_HINTS} size="2" seed="daily"></tile-puzzle>`,
    days: TWO_DAYS,
    play: win,
  },
  'a sliding puzzle on an <img>, in a size that the player picked': {
    markup: '<sliding-puzzle storage-key="picked"><img src="picture.svg" alt=""></sliding-puzzle>',
    play: (player) => player.slide('ArrowLeft').then(() => begin(player)),
  },
  'a required sliding puzzle on a given board, won': {
    markup: `<sliding-puzzle storage-key="form" ${FREE_HINTS} board="1 2 3 / 0 4 5" required></sliding-puzzle>`,
    play: win,
  },
  'a daily sliding puzzle, won': {
    markup: `<sliding-puzzle storage-key="daily" ${FREE_HINTS} size="3" scramble="3" seed="daily"></sliding-puzzle>`,
    days: TWO_DAYS,
    play: win,
  },
  'a snake in modes that the player picked, with a best': {
    markup: '<snake-game storage-key="picked" size="12" goal="30"></snake-game>',
    play: pickModesAndFly('snakePilot', ['Wrap', 'Portals']),
  },
  'a daily snake on a map, won': {
    markup:
      '<snake-game storage-key="daily" map="#.......\n........\n..>.....\n.....*..\n.......#" mode="wrap" goal="10" seed="daily"></snake-game>',
    days: TWO_DAYS,
    play: flyToTheEnd('snakePilot'),
  },
  'a jumper in modes that the player picked, with a best': {
    markup: '<angel-jumper storage-key="picked" goal="20"></angel-jumper>',
    play: pickModesAndFly('jumperPilot', ['Wrap', 'Power-ups']),
  },
  'a daily jumper, won': {
    markup: '<angel-jumper storage-key="daily" goal="40" seed="daily"></angel-jumper>',
    days: TWO_DAYS,
    play: flyToTheEnd('jumperPilot'),
  },
  'a tile puzzle with no key': {
    markup: '<tile-puzzle></tile-puzzle>',
    play: begin,
  },
  'a jumper with no key, on the picks that it opens with': {
    markup: '<angel-jumper></angel-jumper>',
    async play(player) {
      await player.choose('Play');
      await player.hold('ArrowLeft', 'game.state.moves > 0 && game.state.tick > 2');
    },
  },
  'a snake with questions, one of them answered': {
    markup: `<snake-game ${QUESTIONS}></snake-game>`,
    async play(player) {
      await player.choose('Play');
      await player.press('2');
      await player.until('game.state.answers.length');
    },
  },
  'a tile puzzle of questions, half matched': {
    markup: `<tile-puzzle ${QUESTIONS} seed="a"></tile-puzzle>`,
    async play(player) {
      await player.choose('Play');
      await player.until(`game.act({ type: 'swap', a: 0, b: 1 }) && game.act({ type: 'check' })`);
    },
  },
};
