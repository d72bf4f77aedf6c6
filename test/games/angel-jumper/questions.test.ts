import { expect } from '@open-wc/testing';
import '../../../src/angel-jumper.js';
import { jumperPilot } from '../../../src/games/angel-jumper/assist/pilot.js';
import { angelJumper } from '../../../src/games/angel-jumper/definition.js';
import { fit } from '../../../src/games/angel-jumper/view/questions/text.js';
import {
  can,
  keyDown,
  keyUp,
  mount,
  mouse,
  press,
  tap,
  touch,
  until,
} from '../../support/index.js';
import { stageOf, watchStages } from '../../support/stages.js';
import { inView, pixelsIn } from './probes.js';

watchStages(angelJumper);

const LIST = 'one | r | x | y | z || two | r | x | y | z';

async function started(questions = LIST) {
  const tag = `<angel-jumper seed="a" speed="2" questions="${questions}"></angel-jumper>`;
  const game = await mount(tag, 320);
  await until(() => game.state.phase === 'ready');
  game.start();
  game.focus();
  return game;
}

/** Skips the climb. */
function climb(game) {
  const live = stageOf(game).play.game;
  const pilot = jumperPilot();
  while (live.world.row.stage === 'climbing') {
    live.act(pilot(live.snapshot()));
    live.tick();
  }
  live.act({ type: 'steer', to: 'none' });
}

async function atRow(questions?: string) {
  const game = await started(questions);
  climb(game);
  await until(() => game.state.row.stage === 'open');
  return game;
}

async function expectNoAnswer(game) {
  const end = game.state.tick + 110;
  await until(() => game.state.tick >= end);
  expect(game.state.row).to.include({ stage: 'open', aim: null });
  expect(game.state.answers).to.deep.equal([]);
}

async function expectAnswer(game, text) {
  expect((await until(() => game.state.answers[0])).first).to.equal(text);
}

const signOf = (game, choice) => inView(game, 40 + 80 * choice, game.state.row.y + 30);

describe('<angel-jumper questions>', () => {
  it('leaps to the answer that a key is let go under', async () => {
    const game = await atRow();
    const { choices } = game.state.question;
    await keyDown('ArrowRight');
    await until(() => game.state.row.aim === 3);
    await keyUp('ArrowRight');
    await expectAnswer(game, choices[3]);
  });

  it('ignores a mouse that hovers, and follows its click', async () => {
    const game = await atRow();
    const { choices } = game.state.question;
    await mouse.move(signOf(game, 3));
    await mouse.move(signOf(game, 1));
    await expectNoAnswer(game);
    await mouse.down();
    await mouse.up();
    await expectAnswer(game, choices[1]);
  });

  it('ignores a finger that is left over from the climb, and follows a tap', async function () {
    if (!can.touch) this.skip();
    const game = await started();
    const { choices } = game.state.question;
    await touch.start(inView(game, 280, 440));
    climb(game);
    await until(() => game.state.row.stage === 'open');
    await expectNoAnswer(game);
    await touch.end();
    await tap(signOf(game, 0));
    await expectAnswer(game, choices[0]);
  });

  it('goes home after a pause under an answer', async () => {
    const game = await atRow();
    await keyDown('ArrowLeft');
    await until(() => game.state.row.aim === 0);
    game.pause();
    await keyUp('ArrowLeft');
    game.resume();
    await expectNoAnswer(game);
  });

  it('is won by the keys 1 to 4 alone, and is worded for questions', async () => {
    const game = await started();
    expect(game.shadowRoot.innerHTML).to.include('you never need to steer');
    for (const count of [1, 2]) {
      await until(() => game.state.question && !game.shadowRoot.querySelector('[data-mark]'));
      await press(`Digit${game.state.question.choices.indexOf('r') + 1}`);
      await until(() => game.state.answers.length === count);
    }
    expect(game.state).to.include({ phase: 'solved', grade: 100 });
  });

  for (const [wrong, isWritten] of [
    ['z', true],
    ['an answer that is much too long', false],
  ])
    it(`${isWritten ? 'writes out' : 'letters'} all of the answers beside "${wrong}"`, async () => {
      const game = await atRow(`q | r | x | y | ${wrong}`);
      // A text stands on white, and a letter on its colour.
      for (const choice of [0, 1, 2, 3]) {
        const paper = pixelsIn(game, 8 + 80 * choice, game.state.row.y + 40);
        expect(paper.every((value) => value > 240)).to.equal(isWritten);
      }
    });

  it('wraps labels between words, and between Chinese signs', () => {
    const context = { measureText: ({ length }) => ({ width: 10 * length }) };
    const room = { width: 40, height: 30, sizes: [12], font: '' };
    const linesOf = (text) => fit(context as never, [text], room)?.lines[0];
    expect(linesOf('the cat')).to.deep.equal(['the', 'cat']);
    expect(linesOf('中华人民共和国')).to.deep.equal(['中华人民', '共和国']);
    expect(linesOf('butterfly')).to.equal(undefined);
  });
});
