/** The title screen, the bar and the result, in every game. */
import {
  arcades,
  boardOf,
  captureWarnings,
  click,
  clickPrimary,
  eachGame,
  expect,
  frames,
  mount,
  partOf,
  puzzles,
  shipped,
  stillness,
  testPicture,
  until,
  verify,
  win,
  recordEvents,
  type Game,
} from './kit/index.js';

const all = (game: Game, selector: string) => [
  ...game.shadowRoot!.querySelectorAll<HTMLElement>(selector),
];
const REWARD = '<template slot="reward">Prize</template>';

/** The box around the cells of a puzzle. */
function pictureOf(game: Game): DOMRect {
  const { cols, rows } = game.state;
  const [first, last] = [0, cols * rows - 1].map((cell) => game.rectOf({ cell }));
  return new DOMRect(first.left, first.top, last.right - first.left, last.bottom - first.top);
}

function overlap(a: DOMRect, b: DOMRect): number {
  const across = Math.min(a.right, b.right) - Math.max(a.left, b.left);
  return Math.min(across, Math.min(a.bottom, b.bottom) - Math.max(a.top, b.top));
}

eachGame('frame', (subject) => {
  const { winnable, open, markup } = subject;

  it('has the headline as its title, as text', async () => {
    const game = await open('headline="<b>Our week</b>"');
    expect(partOf(game, 'title')!.textContent).to.equal('<b>Our week</b>');
    expect(boardOf(game).getAttribute('aria-label')).to.equal('<b>Our week</b>');
  });

  it('shows no zero and no greyed button before play, but shows a limit', async () => {
    const game = await open('time-limit="90"');
    const values = () => all(game, '.hud dd').map(({ textContent }) => textContent);
    expect(values()).to.include('1:30').and.not.include('0');
    expect(all(game, '.hud [aria-disabled]')).to.eql([]);
    game.start();
    await until(() => values().includes('0'));
  });

  it('names each button of the bar in the help, and gives each an icon of its own', async () => {
    const game = await subject.begin();
    const names = all(game, '.hud button').map(({ ariaLabel }) => ariaLabel);
    boardOf(game).dispatchEvent(new KeyboardEvent('keydown', { key: '?', bubbles: true }));
    await frames();
    const legend = all(game, '.legend > *');
    expect(legend.map(({ textContent }) => textContent)).to.include.members(
      names.filter((name) => !/^(Menu|Pause)$/.test(name!)),
    );
    const paths = legend.map((entry) => entry.querySelector('path')!.getAttribute('d'));
    expect(new Set(paths).size).to.equal(paths.length);
  });

  it('keeps Play in sight under a large logo', async () => {
    const game = await mount<Game>(
      markup('', `<img slot="start" alt="" src="${testPicture(600, 900)}">`),
      360,
    );
    await game.querySelector('img')!.decode();
    await stillness(game);
    const { x, y, width, height } = partOf(game, 'primary')!.getBoundingClientRect();
    expect(game.shadowRoot!.elementFromPoint(x + width / 2, y + height / 2)).to.equal(
      partOf(game, 'primary'),
    );
  });

  it('gives stars for a win, in the state, the event, the card and verify', async () => {
    const game = await open(winnable);
    const events = recordEvents(game, 'solved');
    expect(game.state.stars).to.equal(0);
    expect(game.state.progress).to.be.below(1);
    await win(subject, game);
    expect(game.state).to.include({ stars: 3, progress: 1 });
    expect([events[0].detail.stars, verify(game.save()).stars]).to.eql([3, 3]);
    expect(partOf(game, 'stars')!.ariaLabel).to.equal('3 stars of 3');
    expect(partOf(game, 'card')!.textContent).to.match(/0:\d\d\.\d/);
  });
});

eachGame(
  'result',
  (subject) => {
    const FACT =
      '<p slot="solved">A heart has four chambers, and beats some hundred thousand times a day.</p>';

    for (const [width, style] of [
      [360, ''],
      [640, ''],
      [780, 'height: 320px'],
      [320, 'height: 420px'],
    ] as const) {
      it(`covers none of the picture at ${width} px ${style}`, async () => {
        const game = await mount<Game>(
          subject.markup(`${subject.winnable} style="${style}"`, FACT),
          width,
        );
        game.start();
        await stillness(game);
        const [before, { offsetHeight }] = [pictureOf(game), game];
        await win(subject, game);
        await until(async () => {
          await stillness(game);
          return overlap(pictureOf(game), partOf(game, 'card')!.getBoundingClientRect()) < 1;
        });
        if (style) expect(game.offsetHeight).to.equal(offsetHeight);
        else if (width < 400) expect(pictureOf(game).width).to.be.at.least(before.width - 1);
        game.start();
        await stillness(game);
        expect(game.offsetHeight).to.equal(offsetHeight);
      });
    }

    it('keeps a notice off the board', async () => {
      const game = await subject.begin();
      await game.hint();
      await stillness(game);
      const notice = partOf(game, 'notice');
      if (subject.tag === 'jigsaw-board') expect(notice).to.equal(null);
      else expect(overlap(notice!.getBoundingClientRect(), pictureOf(game))).to.be.at.most(0);
    });
  },
  puzzles,
);

eachGame(
  'progress',
  (subject) => {
    it('is 0 without a goal', async () => {
      const game = await subject.open('autostart autopilot speed="10"');
      await until(() => game.state.score);
      expect(game.state.progress).to.equal(0);
      game.goal = 1000;
      await until(() => game.state.score);
      expect(game.state.progress).to.equal(game.state.score / 1000);
    });
  },
  arcades,
);

eachGame(
  'choices',
  ({ tag }) => {
    const [typed, cells] =
      tag === 'jigsaw-board' ? [' 6, 12 ;24', [6, 12, 24]] : ['5, 6 x 5 ;７', [25, 30, 49]];
    const cellsOf = ({ state }: Game) => state.cols * state.rows;
    const open = (more = '') =>
      mount<Game>(`<${tag} choices="${typed}" ${more}>${REWARD}</${tag}>`, 480);

    it('deals the first, and offers the rest in spite of a reward', async () => {
      const game = await open();
      expect(all(game, 'input')).to.eql([]);
      const dealt = [cellsOf(game)];
      for (const index of [1, 2]) {
        await stillness(game);
        await click(all(game, '.sizes button')[index]);
        dealt.push(cellsOf(game));
      }
      expect(dealt).to.eql(cells);
      expect(all(game, '.sizes button').map(({ ariaPressed }) => ariaPressed)).to.eql([
        'false',
        'false',
        'true',
      ]);
    });

    it('remembers the pick, and takes no game of a size that is not on the list', async () => {
      const key = `storage-key="${Math.random()}"`;
      all(await open(key), '.sizes button')[1].click();
      const game = await open(key);
      expect(cellsOf(game)).to.equal(cells[1]);
      const other = await mount<Game>(`<${tag} size="8"></${tag}>`);
      const fresh = await open();
      for (const [record, count] of [
        [other.save(), cells[0]],
        [game.save(), cells[1]],
      ]) {
        fresh.formStateRestoreCallback(JSON.stringify(record));
        expect(cellsOf(fresh)).to.equal(count);
      }
    });

    it('refuses a list with a size that cannot be played', async () => {
      const warnings = captureWarnings();
      const game = await mount<Game>(`<${tag} choices="6 huge"></${tag}>`);
      expect([game.choices, warnings.length]).to.eql([null, 1]);
      expect(warnings[0]).to.contain('choices="6 huge" was refused');
    });
  },
  (driver) => shipped(driver) && driver.tag !== 'angel-jumper',
);

eachGame(
  'the modes',
  ({ tag }) => {
    for (const [width, height] of [
      [344, 590],
      [624, 330],
    ]) {
      it(`are behind one button that names those that are on, in ${width} × ${height}`, async () => {
        const game = await mount<Game>(`<${tag} style="height: ${height}px"></${tag}>`, width);
        expect(all(game, '.modes')).to.have.length(0);
        all(game, '.summary')[0].click();
        await until(() => all(game, '.modes').length);
        for (const card of all(game, '.modes [aria-pressed=false]').slice(-3)) {
          card.click();
          await until(() => card.ariaPressed === 'true');
        }
        const picked = all(game, '.modes [aria-pressed=true]').map(({ ariaLabel }) => ariaLabel);
        await clickPrimary(game);
        expect(picked.length).to.be.above(1);
        expect(all(game, '.summary b')[0].textContent).to.equal(picked.join(', '));
        const card = all(game, '.start .card')[0].getBoundingClientRect();
        for (const button of all(game, '.start button')) {
          const { left, right, top, bottom } = button.getBoundingClientRect();
          const margins = [
            left - card.left,
            card.right - right,
            top - card.top,
            card.bottom - bottom,
          ];
          expect(Math.min(...margins), button.textContent!).to.be.at.least(0);
        }
      });
    }

    it('keeps English tips in their own direction on a right-to-left page', async () => {
      const game = await mount<Game>(`<${tag} lang="he" dir="rtl"></${tag}>`);
      all(game, '.summary')[0].click();
      const tip = await until(() => all(game, '.modes small')[0]);
      expect(getComputedStyle(tip, '::after').unicodeBidi).to.equal('plaintext');
    });
  },
  (driver) => shipped(driver) && arcades(driver),
);

describe('the size slider under a move limit', () => {
  for (const [attributes, largest] of [
    ['tile-puzzle move-limit="30"', 25],
    ['sliding-puzzle move-limit="100"', 16],
    ['jigsaw-board move-limit="60"', 48],
  ] as const) {
    it(`ends at the largest that <${attributes}> can win`, async () => {
      const game = await mount<Game>(`<${attributes}>`);
      const slider = all(game, 'input')[0] as HTMLInputElement;
      slider.value = slider.max;
      slider.dispatchEvent(new Event('change'));
      expect(game.state.cols * game.state.rows).to.equal(largest);
    });
  }
});
