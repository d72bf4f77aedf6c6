import { expect } from '@open-wc/testing';
import { dealWith, readOptions } from '../../src/engine/deal.js';
import { Playback } from '../../src/engine/playback.js';
import { snakeEngine } from '../../src/games/snake-game/rules/index.js';
import { flipsFor, lightsEngine } from '../host/lights-rules.js';

const deal = (engine, options = {}) =>
  engine.create(dealWith(engine.rules, 'a', readOptions(engine.rules, options), {}));
const flip = (cell) => ({ type: 'flip', cell });
const finish = (game) => flipsFor(game.world).forEach((move) => game.act(move));

describe('the puzzle runner', () => {
  it('counts an undo and a redo as moves, and forgets the redo after a new move', () => {
    const game = deal(lightsEngine);
    const { lit } = game.snapshot();
    game.act(flip(0));
    expect(game.send('U')).to.equal(true);
    expect(game.snapshot().lit).to.deep.equal(lit);
    expect(game.send('U')).to.equal(false);
    expect(game.send('R')).to.equal(true);
    game.send('U');
    game.act(flip(1));
    expect(game.send('R')).to.equal(false);
    expect(game.moves).to.equal(5);
  });

  it('lets a win on the last move stand, and ends any other game there', () => {
    const moveLimit = flipsFor(deal(lightsEngine).world).length;
    const [won, lost] = [deal(lightsEngine, { moveLimit }), deal(lightsEngine, { moveLimit })];
    finish(won);
    for (let i = 0; i < moveLimit; i++) lost.act(flip(0));
    expect([won.phase, lost.phase, lost.reason]).to.deep.equal(['solved', 'over', 'moves']);
    expect(lost.act(flip(0))).to.equal(false);
  });

  it('records a timeout at the limit itself, however late it is noticed', () => {
    const game = deal(lightsEngine, { timeLimit: '2s' });
    game.advanceTo(9000);
    expect(game.save().inputs).to.deep.equal([[2000, 'T']]);
    const replayed = new Playback(lightsEngine, game.save()).run();
    expect(replayed.snapshot()).to.include({ phase: 'over', reason: 'time', timeMs: 2000 });
    expect(replayed.save()).to.deep.equal(game.save());
  });

  it('allows no more hints than `hints`', () => {
    const game = deal(lightsEngine, { hints: 1 });
    expect([game.send('H'), game.send('H'), game.hints]).to.deep.equal([true, false, 1]);
  });

  it('knows whether the position has had its hint, after a restore too', () => {
    const game = deal(lightsEngine);
    expect(game.hasHintForPosition).to.equal(false);
    for (const moveOn of [() => game.act(flip(0)), () => game.send('U'), () => game.send('R')]) {
      game.send('H');
      game.advanceTo(game.stamp + 5000);
      game.act(flip(99));
      expect(game.hasHintForPosition).to.equal(true);
      expect(new Playback(lightsEngine, game.save()).run().hasHintForPosition).to.equal(true);
      moveOn();
      expect(game.hasHintForPosition).to.equal(false);
    }
  });

  it('still counts both of two hints in a row in a record', () => {
    const record = {
      ...deal(lightsEngine).save(),
      inputs: [
        [0, 'H'],
        [0, 'H'],
      ],
    };
    expect(new Playback(lightsEngine, record).run().hints).to.equal(2);
  });

  it('scores 100 a piece at best, and less for moves, time and hints', () => {
    const scoreAfter = (spoil) => {
      const game = deal(lightsEngine);
      spoil(game);
      finish(game);
      return game.score;
    };
    expect(scoreAfter(() => {})).to.equal(900);
    expect(scoreAfter((game) => game.act(flip(0)) && game.act(flip(0)))).to.be.below(900);
    expect(scoreAfter((game) => game.advanceTo(5000))).to.be.below(900);
    expect(scoreAfter((game) => game.send('H'))).to.be.below(900);
  });

  it('keeps the time since the last move in the record, without piling up marks', () => {
    const game = deal(lightsEngine);
    game.act(flip(0));
    game.advanceTo(1234.9);
    const restored = new Playback(lightsEngine, game.save()).run();
    restored.advanceTo(2000);
    expect(restored.save().inputs).to.deep.equal([
      [0, 'f', 0],
      [2000, 'C'],
    ]);
  });

  it('gives the same record however often it was saved on the way', () => {
    const [often, once] = [deal(lightsEngine), deal(lightsEngine)];
    for (const cell of [0, 0, 1, 1]) {
      for (const game of [often, once]) game.advanceTo(game.stamp + 10);
      expect(often.save().inputs.at(-1)).to.deep.equal([often.stamp, 'C']);
      for (const game of [often, once]) game.act(flip(cell));
      expect(often.save().inputs).to.deep.equal(often.inputs);
    }
    expect(often.serialize()).to.equal(once.serialize());
  });

  it('marks a game as assisted only once a solver has really moved', () => {
    const game = deal(lightsEngine);
    game.act(flip(99), true);
    expect(game.assisted).to.equal(false);
    game.act(flip(0), true);
    expect(new Playback(lightsEngine, game.save()).run().assisted).to.equal(true);
  });
});

describe('the arcade runner', () => {
  it('counts real time, under `speed` and the slow setting', () => {
    const game = deal(snakeEngine, { speed: 2 });
    game.advanceTo(6);
    game.send('S', 1);
    game.advanceTo(12);
    expect(game.snapshot().timeMs).to.equal(1500);
    expect(new Playback(snakeEngine, game.save()).run().snapshot()).to.deep.equal(game.snapshot());
  });

  it('ends at the time limit, on the tick that reaches it', () => {
    const game = deal(snakeEngine, { timeLimit: 1 });
    game.advanceTo(100);
    expect(game.snapshot()).to.include({ reason: 'time', tick: 6, timeMs: 1000 });
  });
});
