import manifest from '../../custom-elements.json' with { type: 'json' };
import {
  captureWarnings,
  eachGame,
  expect,
  frames,
  makeProgress,
  partOf,
  position,
  recordEvents,
  shipped,
} from './kit/index.js';

const declarations: any[] = manifest.modules.flatMap((module): unknown[] => module.declarations);

eachGame('attributes', (subject) => {
  const { tag, rule, open } = subject;
  const described = declarations.find(({ tagName }) => tagName === tag);

  it('has every attribute and member that the manifest lists, and no other attribute', async function () {
    // The example is not in the package, and so not in its manifest.
    if (!shipped(subject)) this.skip();
    const game = await open();
    const { observedAttributes } = game.constructor as any;
    expect(observedAttributes).to.have.members(described.attributes.map(({ name }: any) => name));
    for (const { name, kind } of described.members) {
      expect(name in game, name).to.equal(true);
      if (kind === 'method') expect(game[name], name).to.be.a('function');
    }
  });

  it('goes back to the default of each property on null and undefined', async () => {
    const game = await open(
      `time-limit="90" theme="dark" autostart screens="none" hud="timer" name="n"`,
    );
    const fresh = document.createElement(tag) as any;
    for (const [index, name] of (game.constructor as any).observedAttributes.entries()) {
      const fieldName = name.replace(/-(.)/g, (_: string, letter: string) => letter.toUpperCase());
      game[fieldName] = index % 2 ? null : undefined;
      expect(game[fieldName], fieldName).to.eql(fresh[fieldName]);
    }
  });

  it('reads values as people type them, as attributes and as properties', async () => {
    const game = await open();
    const errors = recordEvents(game, 'error');
    const cases: [attribute: string, property: string, typed: string[], value: unknown][] = [
      ['time-limit', 'timeLimit', ['90', ' 90s ', '1:30', '1.5m', '１:３０'], 90],
      ['time-limit', 'timeLimit', ['2m', '2 min', '2 MIN'], 120],
      ['theme', 'theme', [' Dark ', '“DARK”'], 'dark'],
      ['theme', 'theme', [''], 'auto'],
      ['muted', 'muted', ['false', ' FALSE '], false],
      ['muted', 'muted', ['', 'muted', 'true'], true],
      ['hud', 'hud', ['timer mute', 'MUTE,timer'], ['mute', 'timer']],
      subject.isPuzzle
        ? ['move-limit', 'moveLimit', ['1,000', '1.000', '1 000', '1000.0'], 1000]
        : ['speed', 'speed', ['0,5', '0.5', ' .5'], 0.5],
    ];
    for (const [attribute, property, spellings, value] of cases) {
      for (const typed of spellings) {
        game[property] = null;
        game.setAttribute(attribute, typed);
        expect(game[property], `${attribute}="${typed}"`).to.eql(value);
        game[property] = null;
        game[property] = typed;
        expect(game[property], `${property} = "${typed}"`).to.eql(value);
      }
    }
    await frames();
    expect(errors).to.eql([]);
  });

  it('refuses a bad value once, by name, and plays on', async () => {
    const warnings = captureWarnings();
    const game = await open();
    const errors = recordEvents(game, 'error');
    const pageErrors = recordEvents(window, 'error');
    const bad = [
      [rule.name, 'plenty'],
      ['time-limit', 'soon'],
      ['theme', '<b>pink</b>'],
      ['hud', 'clock'],
    ];
    for (const [index, [name, value]] of bad.entries()) {
      game.setAttribute(name, value);
      await frames();
      expect(errors).to.have.length(index + 1);
      const { code, message } = errors[index].detail;
      expect(code).to.equal('attribute');
      expect(message).to.include(name).and.include(value).and.include('accepts');
      expect(warnings[index]).to.include(message);
    }
    expect(warnings).to.have.length(bad.length);
    expect(pageErrors).to.eql([]);
    expect(game.theme).to.equal('auto');
    game.start();
    expect(game.state.phase).to.equal('playing');
  });

  it('takes the nearest limit for a value out of range', async () => {
    const warnings = captureWarnings();
    const game = await open('time-limit="9999h"');
    expect(game.save().options.timeLimit).to.equal(86_400);
    expect(warnings).to.have.length(1);
  });

  it('deals again for a new rule, but not for another spelling or a new look', async () => {
    const game = await open(`${rule.name}="${rule.spellings[0]}"`);
    game.start();
    game.act(subject.next(game).action);
    game.pause();
    const [before, deals] = [position(game), recordEvents(game, 'ready', 'error')];
    for (const spelling of rule.spellings) {
      game.setAttribute(rule.name, spelling);
      await frames(1);
    }
    Object.assign(game, {
      theme: 'classic',
      muted: false,
      hud: 'timer',
      screens: 'none',
      strings: { play: 'Go' },
      seed: ' a ',
    });
    await frames();
    expect(deals).to.eql([]);
    expect(position(game)).to.eql(before);
    game.setAttribute(rule.name, rule.other);
    await frames();
    expect(deals).to.have.length(1);
    expect(game.state).to.include({ phase: 'ready', moves: 0 });
  });

  it('deals once for a burst of changes', async () => {
    const game = await open();
    await makeProgress(subject, game);
    const deals = recordEvents(game, 'ready');
    for (const seed of 'bcdef') game.setAttribute('seed', seed);
    game.setAttribute(rule.name, rule.other);
    game.timeLimit = 500;
    await frames();
    expect(deals.map(({ detail }) => detail.seed)).to.eql(['f']);
  });

  it("takes the player's date for a daily seed", async () => {
    const today = () => new Date().toLocaleDateString('sv');
    const before = today();
    const game = await open('seed="daily"');
    expect(game.state.seed).to.be.oneOf([before, today()]);
  });

  it("offers a picker only until the author's rules stand", async () => {
    const game = await open('seed=""');
    for (const name of game.getAttributeNames()) game.removeAttribute(name);
    const hasPicker = async () => {
      await frames();
      return !!partOf(game, 'start')!.querySelector('input, [role=group]');
    };
    expect(await hasPicker()).to.equal(true);
    for (const name of ['seed', 'required']) {
      game.setAttribute(name, 'true');
      expect(await hasPicker(), name).to.equal(false);
      game.removeAttribute(name);
    }
    game.innerHTML = '<template slot="reward">A prize</template>';
    expect(await hasPicker(), 'a reward').to.equal(false);
    game.hud = subject.isPuzzle ? 'size' : 'mode';
    expect(await hasPicker(), 'named in hud').to.equal(true);
  });

  it("keeps an author's strings as text", async () => {
    const game = await open();
    game.strings = { play: '<img src=x>' };
    await frames();
    expect(partOf(game, 'primary')!.textContent!.trim()).to.equal('<img src=x>');
  });
});
