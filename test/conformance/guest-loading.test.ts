/** A good guest: it works however the script arrives, and under any policy. */
import {
  DRIVERS,
  begin,
  eachGame,
  expect,
  playThrough,
  frames,
  loadScript,
  perform,
  phaseIs,
  playMove,
  recordEvents,
  shipped,
  testCanvas,
  until,
  type Game,
} from './kit/index.js';
import { EXAMPLE } from './kit/example.js';
import { SCRIPT, gameIn, openFrame } from './kit/page.js';
import { hostFile } from '../support/host.js';

// Firefox gives 'self' no meaning in a srcdoc frame, so the origin is spelt out as well.
const STRICT = `<meta http-equiv="Content-Security-Policy" content="default-src 'self' ${location.origin}; require-trusted-types-for 'script'; trusted-types lit-html">`;
const TAGS = DRIVERS.map(({ tag }) => tag);
const ALL_TAGS = TAGS.map((tag) => `<${tag}></${tag}>`).join('');

describe('the script', () => {
  it("loads twice under a list of policies with 'allow-duplicates'", async () => {
    const head = STRICT.replace('lit-html', "lit-html 'allow-duplicates'");
    const scripts = TAGS.slice(0, 2).map((tag) => `<script src="/dist/${tag}.js"></script>`);
    const page = await openFrame(scripts.join('') + ALL_TAGS, { head });
    for (const tag of TAGS.slice(0, 2)) await gameIn(page, tag);
    expect(page.problems).to.eql([]);
  });

  const ways: Record<string, () => string | Promise<string>> = {
    'before the tags': () => SCRIPT + ALL_TAGS,
    'after the tags': () => ALL_TAGS + SCRIPT,
    ...Object.fromEntries(
      ['defer', 'async', 'type="module"'].map((how) => [
        `with ${how}`,
        () => SCRIPT.replace('src', `${how} src`) + ALL_TAGS,
      ]),
    ),
    'from another origin': async () =>
      `<script src="${await hostFile('playtags.js', await (await fetch('/dist/playtags.js')).blob())}"></script>${ALL_TAGS}`,
    'as one file for each tag': () =>
      TAGS.map((tag) => `<script src="/dist/${tag}.js"></script>`).join('') + ALL_TAGS,
  };
  for (const [name, html] of Object.entries(ways)) {
    it(`works ${name}`, async () => {
      const page = await openFrame(await html());
      for (const tag of TAGS) expect((await gameIn(page, tag)).state.phase, tag).to.equal('ready');
      expect(page.problems).to.eql([]);
    });
  }

  it("fetches nothing, and adds no global but Lit's own", async () => {
    const { view } = await openFrame(ALL_TAGS);
    const known = Object.keys(view);
    await loadScript('/dist/playtags.js', view.document);
    await frames();
    const added = Object.keys(view).filter((name) => !known.includes(name));
    expect(added.filter((name) => !/^(lit|reactiveElement)[A-Z]/.test(name))).to.eql([]);
    const fetched = view.performance.getEntriesByType('resource').map(({ name }) => name);
    expect(fetched.filter((url) => !/(playtags|report-problems)\.js$/.test(url))).to.eql([]);
  });
});

eachGame('loading', (subject) => {
  const { tag, rule } = subject;

  it('plays to its end from its own file, which defines no other tag', async () => {
    const page = await openFrame(
      `<script src="/dist/${tag}.js"></script>${subject.markup(subject.brief)}`,
    );
    const game = await gameIn(page, tag);
    expect([...TAGS, EXAMPLE.tag].filter((name) => page.view.customElements.get(name))).to.eql([
      tag,
    ]);
    const events = recordEvents(game, 'solved', 'gameover');
    await playThrough(subject, game);
    expect(events).to.have.length(1);
    expect(page.problems).to.eql([]);
  });

  it('takes properties set before the script, and deals once though the script comes twice', async () => {
    const page = await openFrame(`<${tag}></${tag}>`);
    const game = page.view.document.querySelector(tag) as Game;
    const deals = recordEvents(game, 'ready');
    Object.assign(game, { seed: 'early', [rule.name]: rule.spellings[1], muted: true });
    for (const file of [tag, 'playtags', 'playtags'])
      await loadScript(`/dist/${file}.js`, page.view.document);
    await gameIn(page, tag);
    expect(deals.map(({ detail }) => detail.seed)).to.eql(['early']);
    game[rule.name] = rule.spellings[0];
    await frames();
    expect(deals).to.have.length(1);
    expect(page.problems).to.eql([]);
  });

  it('takes a locale that comes before or after it', async () => {
    const [own, locale] = [tag, 'locales/de'].map(
      (file) => `<script src="/dist/${file}.js"></script>`,
    );
    for (const isEarly of [true, false]) {
      const page = await openFrame(
        `${isEarly ? locale : ''}${own}${subject.markup('lang="de-AT"')}`,
      );
      const game = await gameIn(page, tag);
      if (!isEarly) await loadScript('/dist/locales/de.js', page.view.document);
      await until(() =>
        game.shadowRoot!.querySelector('[part~=primary]')!.textContent!.includes('Spielen'),
      );
      page.frame.remove();
    }
  });

  it("plays under default-src 'self' with Trusted Types, with no violation", async () => {
    // The policy allows Lit's name once, and the example has its own copy of Lit.
    const script = `<script src="/dist/${shipped(subject) ? 'playtags' : tag}.js"></script>`;
    const page = await openFrame(script + subject.markup(`${subject.brief} muted="false"`), {
      head: STRICT,
    });
    const game = await gameIn(page, tag);
    if (subject.isPuzzle) game.image = await new Promise((resolve) => testCanvas().toBlob(resolve));
    await phaseIs(game, 'ready');
    await playThrough(subject, game);
    await frames(4);
    expect(page.problems).to.eql([]);
    // The page does report violations.
    game.setAttribute('style', 'color: red');
    await until(() => page.problems.length);
  });

  it('plays on where storage throws, with one error', async () => {
    const page = await openFrame(SCRIPT);
    page.view.console.warn = () => {};
    Object.defineProperty(page.view, 'indexedDB', {
      get() {
        throw new DOMException('Denied', 'SecurityError');
      },
    });
    page.view.document.body.innerHTML = subject.markup('storage-key="k"');
    const errors = recordEvents(page.view.document.querySelector(tag)!, 'error');
    const game = await begin(await gameIn(page, tag));
    await playMove(subject, game);
    game.pause();
    await frames();
    expect(errors.map(({ detail }) => detail.code)).to.eql(['storage']);
    expect(page.problems).to.eql([]);
  });

  it('plays in a sandboxed iframe', async () => {
    // The sandbox keeps the test out, so the move is planned on a twin in the same place.
    const markup = subject.markup(
      'autostart storage-key="k" style="position: fixed; inset: 0; width: 480px; height: 500px"',
    );
    const twin = await gameIn(await openFrame(SCRIPT + markup.replace('storage-key="k"', '')), tag);
    const move = subject.next(twin);
    const messages = recordEvents(window, 'message') as unknown as MessageEvent[];
    const page = await openFrame(
      `${SCRIPT}${markup}<script>
        console.warn = () => {};
        const game = document.querySelector('${tag}');
        game.addEventListener('statechange', () => parent.postMessage(game.state, '*'));
      </script>`,
      { sandbox: 'allow-scripts' },
    );
    await until(() => messages.some(({ data }) => data.phase === 'playing'));
    await frames(4);
    await perform(twin, { ...move, isMade: () => messages.some(({ data }) => data.moves > 0) });
    expect(twin.state.moves).to.equal(0);
    expect(page.problems).to.eql([]);
  });
});
