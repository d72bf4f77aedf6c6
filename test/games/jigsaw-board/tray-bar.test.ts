import { expect } from '@open-wc/testing';
import * as icons from '../../../src/ui/icons.js';
import { click, until, wheel } from '../../support/index.js';
import { board, button, find, rest } from './board.js';

const NAMES = ['Sky', 'Water', 'Houses', 'Flowers', 'Balloons', 'Mountains', 'Boats', 'Edges'];

async function withTrays(names: string[], attributes = '', width = 375) {
  const game = await board(`size="12x8" ${attributes}`, width);
  game.act({ type: 'sort', pieces: names.map((_, piece) => [piece]), names });
  await until(() => find(game, '.names'));
  await rest(game);
  const shows = (name: string) => {
    const [chip, row] = [`[data-tray=${name}]`, '.names'].map((selector) =>
      find(game, selector).getBoundingClientRect(),
    );
    return chip.left >= row.left - 1 && chip.right <= row.right + 1;
  };
  return { game, shows };
}

describe('the jigsaw’s row of trays', () => {
  for (const direction of ['ltr', 'rtl']) {
    it(`scrolls by the wheel and by its buttons, ${direction}`, async () => {
      const { game, shows } = await withTrays(NAMES, `dir="${direction}"`);
      const [earlier, later] = [
        await button(game, 'Earlier trays'),
        await button(game, 'Later trays'),
      ];
      expect([shows('Edges'), earlier.ariaDisabled, later.ariaDisabled]).to.eql([
        false,
        'true',
        null,
      ]);
      expect(later.getBoundingClientRect().width).to.be.at.least(44);
      await click(later);
      await until(() => shows('Houses') && !shows('Sky') && !earlier.ariaDisabled);
      await rest(game);
      await click(earlier);
      await until(() => shows('Sky') && earlier.ariaDisabled);
      await rest(game);
      await wheel(find(game, '.names'), 2000);
      await until(() => shows('Edges') && later.ariaDisabled);
      expect(scrollY).to.equal(0);
    });
  }

  it('has those buttons only while the names do not fit', async () => {
    const { game } = await withTrays(NAMES.slice(0, 4));
    const later = (await button(game, 'Later trays')) as HTMLElement;
    expect(later.offsetWidth).to.equal(44);
    game.parentElement!.style.width = '900px';
    await until(() => !later.offsetWidth);
  });

  it('has none of them while there is no name', async () => {
    const game = await board('size="12x8"');
    await click(await button(game, 'Trays'));
    const later = (await button(game, 'Later trays')) as HTMLElement;
    const widths: number[] = [];
    for (let render = 0; render < 4; render += 1) {
      await click(await button(game, 'Edge pieces only'));
      await rest(game);
      widths.push(later.offsetWidth);
    }
    expect(widths).to.eql([0, 0, 0, 0]);
  });

  it('shows the name of the tray that was left open', async () => {
    const { game, shows } = await withTrays(NAMES);
    game.restore({ ...game.save()!, view: { trays: NAMES, openTray: 'Boats' } });
    game.resume();
    await rest(game);
    expect(shows('Boats')).to.equal(true);
  });

  it('gives each tool an icon that means nothing else', async () => {
    const { game } = await withTrays(['Sky'], '', 900);
    const paths = new Map<string, string>();
    const look = async (label: string) => {
      await click(await button(game, label));
      await rest(game);
      for (const tool of game.shadowRoot!.querySelectorAll(':is(.hud, .tools) .icon'))
        paths.set(tool.ariaLabel!, tool.querySelector('path')!.getAttribute('d')!);
    };
    for (const label of ['Sky', 'Empty this tray', 'Sky']) await look(label);
    expect([...paths.keys()]).to.include.members(['Add a tray', 'Remove this tray']);
    const all = [...paths.values(), icons.SHARE, icons.NEW, icons.CLOSE];
    expect(new Set(all).size).to.equal(all.length);
  });
});
