import { expect } from '@open-wc/testing';
import { createGame, verify } from '../../src/engine.js';
import { fc } from '../support/property.js';

function slidingWin() {
  const game = createGame('sliding-puzzle', { seed: ' a ', board: '1 2 3 / 4 5 6 / 0 7 8' });
  game.act({ type: 'slide', cell: 7 });
  game.act({ type: 'slide', cell: 8 });
  return game.save();
}

function snakeLoss() {
  const game = createGame('snake-game', { seed: 'a', cols: 30, rows: 30 });
  game.act({ type: 'steer', to: 'up' });
  while (game.state.phase === 'playing') game.tick();
  return game.save();
}

const errorOf = (record, options) => {
  const verdict = verify(record, options);
  expect(verdict.ok).to.equal(false);
  return verdict.error;
};

describe('createGame', () => {
  it('throws a RangeError that names a bad game, option or value', () => {
    expect(() => createGame('chess')).to.throw(RangeError, 'chess');
    expect(() => createGame('tile-puzzle', { colums: 3 })).to.throw(RangeError, 'colums');
    expect(() => createGame('tile-puzzle', { size: 99 })).to.throw(RangeError, 'size="99"');
  });

  it('keeps the same state object until the game changes', () => {
    const game = createGame('tile-puzzle', { seed: 'a' });
    const { state } = game;
    game.act({ type: 'swap', a: 0, b: 99 });
    expect(game.state).to.equal(state);
    game.act({ type: 'swap', a: 0, b: 1 });
    expect(game.state).not.to.equal(state);
  });
});

describe('verify', () => {
  it('gives the result of a record or its JSON, and ignores any stored one', () => {
    const record = { ...slidingWin(), score: 1e6, moves: 1 };
    expect(verify(record)).to.include({ ok: true, seed: 'a', phase: 'solved', moves: 2 });
    expect(verify(record).score).to.equal(verify(slidingWin()).score);
    expect(verify(JSON.stringify(record))).to.deep.equal(verify(record));
  });

  it('gives the result that edited inputs really lead to', () => {
    const record = slidingWin();
    expect(verify({ ...record, inputs: record.inputs.slice(0, 1) }).phase).to.equal('playing');
    expect(verify({ ...snakeLoss(), inputs: [[500, 'C']] })).to.include({ reason: 'wall' });
  });

  it('compares what is expected after defaults', () => {
    const record = snakeLoss();
    const expected = { game: 'snake-game', seed: 'a', options: { size: 30 } };
    expect(verify(record, { expect: expected }).ok).to.equal(true);
    expect(errorOf(record, { expect: { game: 'tile-puzzle' } })).to.contain('game');
    expect(errorOf(record, { expect: { seed: 'A' } })).to.contain('seed');
    expect(errorOf(record, { expect: { options: {} } })).to.contain('rows');
  });

  it('refuses a check that is misspelt or empty', () => {
    expect(errorOf(snakeLoss(), { expect: { option: { size: 10 } } })).to.contain('"option"');
    expect(errorOf(snakeLoss(), { expected: { seed: 'b' } })).to.contain('"expected"');
    expect(errorOf(snakeLoss(), { expect: { seed: '' } })).to.contain('seed is empty');
  });

  it('names the cause of a refusal', () => {
    const record = slidingWin();
    const [first, last] = record.inputs;
    const refusals = [
      [undefined, 'not JSON'],
      ['{"version', 'not JSON'],
      [[], 'not a record'],
      [{ ...record, version: 2 }, 'version "2"'],
      [{ ...record, rules: 9 }, 'rules "9"'],
      [{ ...record, game: '__proto__' }, 'no game'],
      [{ ...record, seed: 5 }, 'seed'],
      [{ ...record, options: { cols: 99 } }, 'cols="99"'],
      [{ ...record, inputs: [[0.5, 's', 7]] }, 'Input 0 is malformed'],
      [{ ...record, inputs: [[9, 'H'], first] }, 'Input 1 goes back in time'],
      [{ ...record, inputs: [[0, last[1], 1]] }, 'is not legal'],
      [{ ...record, inputs: [[0, 'T']] }, 'is not legal'],
      [{ ...record, inputs: [first, last, first] }, 'after the game ended'],
      [{ ...record, padding: 'x'.repeat(17e6) }, '16 MB'],
      [{ ...snakeLoss(), inputs: [[5_000_001, 'C']] }, '5000000 ticks'],
    ];
    for (const [bad, cause] of refusals) expect(errorOf(bad)).to.contain(cause);
    expect(errorOf(snakeLoss(), { maxTicks: 3 })).to.contain('3 ticks');
  });

  it('ignores the look-alike tiles that a record claims, unless told to trust them', () => {
    const { tiles } = createGame('tile-puzzle', { seed: 'a', size: 2 }).state;
    const wrong = tiles.findIndex((home, cell) => home !== cell);
    const alike = [[0, 1, 2, 3].filter((home) => home !== tiles[wrong])];
    const game = createGame('tile-puzzle', { seed: 'a', size: 2 }, { alike });
    game.act({ type: 'swap', a: wrong, b: tiles[wrong] });
    expect(verify(game.save(), { alike: 'trust' }).phase).to.equal('solved');
    expect(verify(game.save(), { alike }).phase).to.equal('solved');
    expect(verify(game.save()).setup).to.deep.equal({});
  });

  it('never throws, and leaves its input as it was', () => {
    const cyclic = slidingWin();
    cyclic.setup.self = cyclic;
    expect(verify(cyclic).ok).to.equal(false);
    const record = slidingWin();
    verify(record, null);
    expect(record).to.deep.equal(slidingWin());
    fc.assert(
      fc.property(fc.anything(), fc.anything(), (junk, options) => !verify(junk, options).ok),
    );
  });

  it('gives every damaged record a sound result or a worded refusal', () => {
    const games = ['tile-puzzle', 'sliding-puzzle', 'jigsaw-board', 'snake-game', 'angel-jumper'];
    const value = fc.oneof(
      fc.integer({ min: -2, max: 30 }),
      fc.constantFrom('up', 'left', 'none', [0, 1], 1e300, 0.5, null, true),
      fc.jsonValue({ maxDepth: 2 }),
    );
    const input = fc.tuple(
      fc.constantFrom(...'abdfhmrstyACHRSTU'),
      fc.array(value, { maxLength: 4 }),
    );
    const damage = fc.tuple(fc.constantFrom('options', 'setup', 'none'), fc.nat(), value);
    fc.assert(
      fc.property(
        fc.constantFrom(...games),
        damage,
        fc.array(input),
        (game, [part, at, bad], inputs) => {
          const record = createGame(game, { seed: 'a' }).save();
          const keys = [...Object.keys(record[part] ?? {}), 'alike'];
          if (record[part]) record[part][keys[at % keys.length]] = bad;
          record.inputs = inputs
            .slice(0, at % 4)
            .map(([code, values], i) => [i * 3, code, ...values]);
          const verdict = verify(record, { alike: 'trust' });
          if (verdict.ok)
            expect([verdict.score, verdict.timeMs].every(Number.isInteger)).to.equal(true);
          // An engine's own words for a crash would mean a check is missing.
          else
            expect(verdict.error).not.to.match(
              /Cannot read|is undefined|not a function|iterable|Invalid/,
            );
        },
      ),
      { numRuns: 1500 },
    );
  });
});
