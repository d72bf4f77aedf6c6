/** One list in every game that asks with the panel. The matching board has its own tests. */
import { solveSliding } from '../../src/engine.js';
import { expectAccessible } from './kit/axe.js';
import {
  begin,
  clock,
  eachGame,
  expect,
  mount,
  partOf,
  phaseIs,
  press,
  recordEvents,
  shipped,
  until,
  verify,
  type Game,
} from './kit/index.js';

const RIGHT = ['the cat', 'قطة', '56'];
const LIST = 'le chat | the cat || cat | قطة || 7 × 8 | 56 | 54';
const SMALL = { 'jigsaw-board': 'size="2x1"', 'sliding-puzzle': 'size="2"' };

/** Solves a puzzle. An arcade game is left to itself, since nobody needs to steer. */
async function reachQuestion(game: Game): Promise<void> {
  const { game: tag, tiles } = game.state;
  if (tag === 'jigsaw-board')
    for (const piece of [0, 1]) game.act({ type: 'drop', piece, x: piece + 0.5, y: 0.5 });
  if (tag === 'sliding-puzzle')
    for (const cell of solveSliding(tiles, 2).cells) game.act({ type: 'slide', cell });
  for (let count = 0; !game.state.question; count++) {
    expect(count, 'half seconds without a question').to.be.below(30);
    await clock.run(500, 50);
  }
  await until(() => game.shadowRoot!.querySelector('[part~=choice]:not([data-mark])'));
}

async function pressAnswer(game: Game, isRight: boolean): Promise<void> {
  const { index, choices } = game.state.question;
  await press(`${1 + choices.findIndex((text: string) => (text === RIGHT[index]) === isRight)}`);
}

eachGame(
  'questions',
  ({ tag }) =>
    it('is graded by keys alone, resumes and verifies, and gives axe nothing to find', async () => {
      const markup = `<${tag} ${SMALL[tag] ?? ''} seed="a" muted storage="none" questions="${LIST}"></${tag}>`;
      const game = await mount<Game>(markup, 360);
      await phaseIs(game, 'ready');
      const events = recordEvents(game, 'answer', 'solved');
      clock.hold();
      await begin(game);
      await reachQuestion(game);
      await expectAccessible(game, 'a question');
      const { index } = game.state.question;
      await pressAnswer(game, false);
      await until(() => game.shadowRoot!.querySelector('[data-mark=right]'));
      expect(partOf(game, 'question')!.textContent).to.include(RIGHT[index]);
      await press('Enter');

      const { answers } = game.state;
      expect(game.restore(game.save())).to.equal(true);
      expect(game.state.answers).to.eql(answers);
      await begin(game);
      while (game.state.phase === 'playing') {
        await reachQuestion(game);
        await pressAnswer(game, true);
      }
      expect(events.map(({ detail }) => detail.isRight)).to.eql([
        false,
        true,
        true,
        true,
        undefined,
      ]);
      const { grade, record, assisted } = events.at(-1)!.detail;
      expect([grade, assisted]).to.eql([66, false]);
      expect(verify(record)).to.deep.include({
        phase: 'solved',
        grade,
        answers: game.state.answers,
      });
      clock.release();
      await expectAccessible(game, 'the result');
    }),
  (driver) => shipped(driver) && driver.tag !== 'tile-puzzle',
);
