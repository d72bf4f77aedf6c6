/** A hint's outline ends with the game. */
import { boardOf, eachGame, expect, phaseIs, puzzles, screenshot } from './kit/index.js';
import { shipped, stillness, testPicture, until, type Game } from './kit/index.js';

/** A colour that the picture does not have. */
const MARKED = `style="--playtags-accent: #00ffff" src="${testPicture()}"`;

async function isOutlined(game: Game): Promise<boolean> {
  const card = game.shadowRoot!.querySelector<HTMLElement>('.card');
  if (card) card.style.visibility = 'hidden';
  const { data } = await screenshot(boardOf(game).parentElement!);
  return data.some((red, at) => at % 4 === 0 && red < 40 && data[at + 1] + data[at + 2] > 470);
}

eachGame(
  'after a hint',
  (subject) => {
    const endings: Record<string, [string, string, (game: Game) => unknown]> = {
      'a win by hints': [
        '',
        'solved',
        async (game) => {
          while (game.state.phase === 'playing') game.act(await game.hint());
        },
      ],
      'solve()': ['', 'solved', (game) => game.solve()],
      'the last move allowed': [
        'move-limit="1"',
        'over',
        async (game) => game.act(await game.hint()),
      ],
      'the time limit': ['time-limit="3"', 'over', () => {}],
    };
    for (const [name, [limit, phase, end]] of Object.entries(endings)) {
      it(`has no outline once ${name} has ended it`, async () => {
        const game = await subject.open(`${subject.winnable} ${MARKED} ${limit}`);
        await game.hint();
        // A slow machine may use up the time before its first look.
        await until(async () => game.state.phase === 'over' || (await isOutlined(game)));
        await end(game);
        await phaseIs(game, phase);
        await stillness(game);
        expect(await isOutlined(game)).to.equal(false);
      });
    }
  },
  (driver) => shipped(driver) && puzzles(driver),
);
