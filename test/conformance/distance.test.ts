/** A game far out of sight gives up its canvases, and loses nothing by it. */
import {
  afterTest,
  begin,
  eachGame,
  expect,
  frames,
  playMove,
  shipped,
  testCanvas,
  until,
  type Game,
} from './kit/index.js';

const canvasesOf = (game: Game): HTMLCanvasElement[] => [
  ...game.shadowRoot!.querySelectorAll<HTMLCanvasElement>('.board canvas'),
];
const isReleased = (game: Game): boolean => canvasesOf(game).every(({ width }) => width <= 1);

/** The board's mean colour, over all its canvases. */
function colorOf(game: Game): number[] {
  const pen = document.createElement('canvas').getContext('2d', { willReadFrequently: true })!;
  pen.imageSmoothingQuality = 'high';
  for (const canvas of canvasesOf(game)) if (canvas.width) pen.drawImage(canvas, 0, 0, 64, 64);
  const sums = [0, 0, 0, 0];
  pen.getImageData(0, 0, 64, 64).data.forEach((level, at) => (sums[at % 4] += level / 64 ** 2));
  return sums;
}

async function sendFar(game: Game): Promise<void> {
  game.style.translate = '0 5000px';
  await until(() => isReleased(game), 'the canvases to be given up');
}

/** An address that works only until it is revoked. */
async function pictureAddress(): Promise<string> {
  const blob = await new Promise<Blob | null>((done) => testCanvas().toBlob(done));
  const address = URL.createObjectURL(blob!);
  afterTest(() => URL.revokeObjectURL(address));
  return address;
}

eachGame(
  'far out of sight',
  (subject) => {
    async function mountPainted(): Promise<[Game, () => boolean]> {
      const src = await pictureAddress();
      const game = await subject.open(subject.isPuzzle ? `src="${src}"` : '');
      URL.revokeObjectURL(src);
      await until(() => colorOf(game)[3] > 20, 'the board to be painted');
      await frames(3);
      const before = colorOf(game);
      return [game, () => colorOf(game).every((level, at) => Math.abs(level - before[at]) < 6)];
    }

    it('gives up its canvases, and comes back the same without the network', async () => {
      const [game, looksAsBefore] = await mountPainted();
      const record = game.save();
      await sendFar(game);
      expect(looksAsBefore()).to.equal(false);
      game.style.translate = '';
      await until(looksAsBefore, 'the board to be painted again');
      expect(game.save()).to.eql(record);
      await begin(game);
      await playMove(subject, game);
    });

    it('is painted for the printer', async () => {
      const [game, looksAsBefore] = await mountPainted();
      await sendFar(game);
      dispatchEvent(new Event('beforeprint'));
      expect(looksAsBefore()).to.equal(true);
      dispatchEvent(new Event('afterprint'));
      await until(() => isReleased(game), 'the canvases to be given up again');
    });
  },
  shipped,
);
