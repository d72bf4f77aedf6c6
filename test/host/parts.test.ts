import { expect } from '@open-wc/testing';
import { Parts, whenNeeded } from '../../src/host/parts.js';
import { portOf } from '../../src/host/port.js';
import { optional } from '../../src/platform/optional.js';
import { captureWarnings, click, mount, press, until } from '../support/index.js';
import { stageOf } from '../support/stages.js';
import { button } from './lights-game.js';

async function playing(part) {
  const game = await mount<any>('<lights-game autostart></lights-game>', 600);
  portOf(game)!.add(part);
  game.focus();
  return game;
}

it('keeps the place of a part whose code comes late', async () => {
  const parts = new Parts();
  const code = optional(async () => ({ name: 'late' }));
  const late = whenNeeded(
    () => true,
    code,
    (module) => module,
  );
  const names = () => (
    parts.complete(({ value }) => value),
    parts.all.map(({ name }: any) => name)
  );
  parts.add({ name: 'first' } as any, late, { name: 'last' } as any);
  expect(names()).to.eql(['first', 'last']);
  await code.fetch();
  expect(names()).to.eql(['first', 'late', 'last']);
});

it('gives a view neither the element nor the session, and nothing to write to', async () => {
  const game = await playing({});
  const stage = stageOf(game);
  for (const member of Object.values<any>(stage)) {
    expect(member).not.to.equal(game);
    expect(member.syncClock).to.equal(undefined);
  }
  expect(stage.attributes.autostart).to.equal(true);
  expect(stage.attributes.requestUpdate).to.equal(undefined);
  expect(() => (stage.attributes.seed = 'mine')).to.throw(TypeError);
  expect(() => (stage.play.live = undefined)).to.throw(TypeError);
});

describe('a command', () => {
  it('is one thing for its button and its key', async () => {
    let runs = 0;
    const cheer = {
      id: 'cheer',
      label: 'Cheer',
      icon: '',
      keys: ['c'],
      rank: 2,
      run: () => runs++,
    };
    const game = await playing({ present: () => ({ commands: [cheer] }) });
    await click(await until(() => button(game, 'Cheer')));
    await press('c');
    expect(runs).to.equal(2);
  });

  it('is changed, or taken away, by its id', async () => {
    let runs = 0;
    const commands = [
      { id: 'hint', run: () => runs++ },
      { id: 'undo', isAvailable: false },
      { id: 'unknown', rank: 1 },
    ];
    const game = await playing({ present: () => ({ commands }) });
    game.act({ type: 'flip', cell: 0 });
    await press('h');
    await press('z');
    await click(button(game, 'Hint'));
    expect([runs, game.state.hints, game.state.moves]).to.eql([2, 0, 1]);
    expect(button(game, 'Undo')).to.equal(undefined);
    expect(
      portOf(game)!
        .board.content()
        .commands.map(({ id }) => id),
    ).not.to.include('unknown');
  });
});

it('stops fetching code that the settings no longer need', async () => {
  captureWarnings();
  const game = await playing({});
  const { optionals } = stageOf(game);
  const load = () => Promise.reject(new Error('Offline'));
  const tries = { needed: 0, dropped: 0 };
  const [needed, dropped] = Object.keys(tries).map((name) =>
    optional(() => (tries[name]++, load())),
  );
  optionals.ask(dropped);
  portOf(game)!.add({ configuring: () => optionals.ask(needed) });
  // Both would be tried at the same moments.
  await until(() => tries.needed === 3);
  expect(tries.dropped).to.equal(1);
});
