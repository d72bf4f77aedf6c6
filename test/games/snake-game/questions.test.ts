import { expect } from '@open-wc/testing';
import { can, frames, press, tap, until } from '../../support/index.js';
import { choose, dealt, find, named, ready, upright, type SnakeGame } from './page.js';

const LIST = 'questions="0 | a0 || 1 | a1 || 2 | a2 || 3 | a3"';
const rightChoice = ({ state: { question } }: SnakeGame) =>
  question!.choices.indexOf(`a${question!.index}`);
const isAsking = (game: SnakeGame) =>
  until(() => find(game, '.choices button:not([data-mark])'), 'the next question');
/** Once the verdict has gone, and steers count again. */
async function answer(game: SnakeGame): Promise<void> {
  await press(`Digit${rightChoice(game) + 1}`);
  await until(() => find(game, '[data-mark]'));
  await isAsking(game);
}

async function started(attributes = ''): Promise<SnakeGame> {
  const game = await upright(`${LIST} ${attributes}`);
  game.start();
  game.focus();
  await isAsking(game);
  return game;
}

async function expectResting(game: SnakeGame): Promise<void> {
  const { tick } = game.state;
  await frames(4);
  expect(game.state).to.include({ phase: 'playing', waiting: true, tick });
  expect(find(game, '.count,.prompt')).to.equal(null);
}

describe('snake-game with questions', () => {
  it('opens on an easy game that suits the room under the panel, with no second snake', async () => {
    const game = await upright(LIST);
    expect(dealt(game)).to.match(/^13x13/);
    expect(find(game, '.start p')!.textContent).to.equal('Eat the right answers.');
    expect(find(game, '.picks')!.textContent).to.include('Easy').and.not.include('Classic');
    find(game, '.summary')!.click();
    const modes = await until(() => find(game, '.modes'));
    expect(modes.textContent).to.include('Wrap').and.not.include('Duel').and.not.include('Rival');
  });

  it('waits after start() and after a pause, and goes on a steer', async () => {
    const game = await started();
    await expectResting(game);
    await press('p');
    await until(() => game.state.phase === 'paused');
    await press('p');
    await expectResting(game);
    await press('ArrowUp');
    await until(() => game.state.heading === 'up');
  });

  it('eats an answer by keys, and takes no late steer for the next', async () => {
    const game = await started('seed="a" speed="0.5"');
    const [{ x, y, width }] = game.state.plates!;
    const [[headX, headY]] = game.state.snake;
    const turn = x + width <= headX ? 'ArrowLeft' : 'ArrowRight';
    const lateSteers = () => {
      for (const code of ['ArrowUp', 'ArrowDown', 'ArrowLeft'])
        find(game, '.board')!.dispatchEvent(
          new KeyboardEvent('keydown', { code, key: code, bubbles: true, composed: true }),
        );
    };
    game.addEventListener('answer', lateSteers);
    const [given] = game.state.question!.choices;
    await press(y < headY ? 'ArrowUp' : 'ArrowDown');
    await until(() => game.state.snake[0][1] === y);
    await press(turn);
    await until(() => game.state.answers.length);
    expect(game.state.answers[0].first).to.equal(given);
    await expectResting(game);
  });

  it('goes at once after a correction, with no count-in', async () => {
    const game = await started();
    await press(`Digit${((rightChoice(game) + 1) % 4) + 1}`);
    await choose(game, 'OK');
    await expectResting(game);
    await press('ArrowUp');
    expect(find(game, '.count')).to.equal(null);
    await until(() => game.state.heading === 'up');
  });

  it('plays on after a crash, and waits again in a restored game', async () => {
    const game = await started('speed="4"');
    await answer(game);
    await press('ArrowUp');
    await until(() => game.state.score === 5);
    await expectResting(game);
    const { plates } = game.state;
    game.restore(game.save()!);
    game.resume();
    await expectResting(game);
    expect(game.state.plates).to.deep.equal(plates);
  });

  it('runs a time limit while it waits, once an answer shows that somebody is there', async () => {
    const game = await upright(`${LIST} autostart time-limit="60"`);
    await isAsking(game);
    await expectResting(game);
    game.act({ type: 'answer', choice: rightChoice(game) });
    const { snake } = game.state;
    await until(() => game.state.tick > 1);
    expect(game.state.snake).to.deep.equal(snake);
  });

  it('sets off straight on for a tap ahead', async function () {
    if (!can.touch) this.skip();
    const game = await upright(LIST);
    await tap(await ready(game, 'Play'));
    await isAsking(game);
    await frames(2);
    const { x, y } = game.rectOf({ cell: 6 * 13 + 11 })!;
    await tap({ x, y });
    await until(() => game.state.tick);
    expect(game.state.heading).to.equal('right');
  });

  it('is won by keys alone, and replays', async () => {
    const game = await started();
    for (let left = 3; left--;) await answer(game);
    await press('ArrowUp');
    await until(() => game.state.tick);
    await press(`Digit${rightChoice(game) + 1}`);
    await until(() => named(game, 'Play again'));
    expect(game.state).to.include({ phase: 'solved', grade: 100, score: 40 });
    expect(await game.replay(game.save()!)).to.equal(true);
  });
});
