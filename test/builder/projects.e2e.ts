/** Nothing that is made is lost: in this browser, on another computer, or by a slip. */
import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, it } from 'node:test';
import { strFromU8, unzipSync } from 'fflate';
import type { Page } from 'puppeteer-core';
import { accessEntries } from '../../scripts/pin/saves.js';
import { readSuspendData } from '../../src/wrappers/series/suspend-data.js';
import { followHints, press, pressPlay, see, textOf, waitForPhase } from '../site/visit.js';
import { ROOT, htmlPage, serve, storageAtRest } from '../support/node/index.js';
import {
  address,
  changeComputer,
  choose,
  choosePhoto,
  clipboard,
  download,
  drop,
  fill,
  jpeg,
  open,
  openOffline,
  paste,
  saved,
  textsOf,
  unfold,
  valueOf,
  visit,
  writeFile,
} from './kit.js';

const fixture = (name: string): string => join(ROOT, 'test/fixtures/builder', name);
const PROGRESS = JSON.parse(readFileSync(fixture('1.1.0/progress.json'), 'utf8'));
const namesIn = (page: Page) => textsOf(page, '.games .pick strong');

/** A lesson of questions, a sentence and a photo. */
async function makeLesson(): Promise<Page> {
  const page = await open('job=quiz');
  await fill(page, 'title', 'Wekk 1');
  await paste(page, '#paste-input', 'a | b\tB\tC\nd\tE');
  await press(page, '#add button::-p-text(A sentence)');
  await page.keyboard.type('New York is big');
  await press(page, '[aria-label="Join “New” and “York”"]');
  await press(page, '#add button::-p-text(A picture)');
  await choosePhoto(page, 'my cat.jpg', await jpeg(page));
  await see(page, '.drop::-p-text(my cat.jpg)');
  await saved(page);
  return page;
}

/** The tags of its one file, which hold all that its players get. */
async function tagsOf(page: Page): Promise<string> {
  return /<div id="play".*?<\/div>/s.exec(readFileSync(await download(page), 'utf8'))![0];
}

describe('a project', () => {
  it('is there after the tab is closed, and can be copied, deleted and brought back', async () => {
    const page = await makeLesson();
    const [made, url] = [await tagsOf(page), page.url()];
    await saved(page);
    await page.goto('about:blank');
    await page.goto(address('builder.html'));
    await press(page, '.projects a::-p-text(Wekk 1)');
    assert.equal(await tagsOf(page), made);

    await press(page, 'a::-p-text(My projects)');
    await press(page, '[aria-label^="Make a copy"]');
    const idsIn = (tags: string) => tags.match(/ (id|storage-key)="p\w{8,}"/g)!;
    const copied = idsIn(await tagsOf(page));
    assert.equal(new Set([...copied, ...idsIn(made)]).size, 8);

    await press(page, 'a::-p-text(My projects)');
    page.once('dialog', (dialog) => dialog.accept());
    await press(page, '[aria-label="Delete “Wekk 1”"]');
    await see(page, '#notice::-p-text(Deleted)');
    await see(await visit(url), '#notice::-p-text(not in this browser)');
    await page.bringToFront();
    await press(page, '#notice .link');
    await page.waitForSelector('.projects li + li');
    await press(page, '.projects a');
    assert.equal(await tagsOf(page), made);
  });

  it('opens whole on another computer, from its file, its zips and its block', async () => {
    const page = await makeLesson();
    await unfold(page);
    const made = await tagsOf(page);
    const paths = [];
    for (const way of ['download', 'course', 'website']) {
      const path = await download(page, `#${way}`);
      paths.push(writeFile(`${way}-${path.split('/').pop()}`, readFileSync(path)));
    }
    await press(page, '#block');
    await see(page, '#block-status::-p-text(Copied)');
    const block = await clipboard(page);
    await saved(page);
    for (const path of paths) {
      await changeComputer(page);
      await choose(page, 'open', path);
      assert.equal(await tagsOf(page), made, path);
      await saved(page);
    }
    // What is in the list already is not added again.
    await press(page, 'a::-p-text(My projects)');
    await see(page, '.projects');
    await drop(page, 'h1', paths[0]);
    await press(page, 'a::-p-text(My projects)');
    await see(page, '.projects');
    assert.equal((await page.$$('.projects li')).length, 1);

    await changeComputer(page);
    await press(page, 'summary');
    await paste(page, '#open-text', block);
    const withoutData = (tags: string) => tags.replace(/"data:[^"]+"/g, '');
    assert.equal(withoutData(await tagsOf(page)), withoutData(made));
    assert.deepEqual(await namesIn(page), ['2 questions', 'New York is big', 'My cat']);
  });

  it('keeps its pupils’ results through a new title or game, and starts them afresh only when asked, or for new questions', async () => {
    const page = await open('job=quiz');
    const doneIn = async (play?: boolean) => {
      const lesson = await openOffline(await download(page));
      await (await see(lesson, 'playtags-series >>> input')).type('Zoë\n');
      const asked = 'playtags-series >>> button::-p-text(Yes, go on)';
      await lesson.waitForFunction(
        () => {
          const { shadowRoot, firstElementChild } = document.querySelector<any>('playtags-series');
          return !firstElementChild.hidden || /Yes, go on/.test(shadowRoot.textContent);
        },
        { polling: 50 },
      );
      if (await lesson.$(asked)) await press(lesson, asked);
      if (play) {
        await pressPlay(lesson, 'snake-game');
        await lesson.$eval('snake-game', (game) => {
          for (let turn = 0; game.state.question; turn++)
            game.act({ type: 'answer', choice: turn % game.state.question.choices.length });
        });
        await storageAtRest(lesson);
      }
      await lesson.waitForFunction(
        () => {
          const { state, firstElementChild } = document.querySelector<any>('playtags-series');
          return (
            state.done || (!firstElementChild.hidden && firstElementChild.state.phase === 'ready')
          );
        },
        { polling: 50 },
      );
      return lesson.$eval('playtags-series', ({ state }) => state.done);
    };
    assert.equal(await doneIn(true), 1);
    await page.bringToFront();
    await fill(page, 'title', 'Animals');
    await fill(page, 'cell-0-0', 'la chatte');
    await press(page, '[value=angel-jumper]');
    assert.equal(await doneIn(), 1);
    await page.bringToFront();
    await press(page, '#afresh');
    assert.equal(await doneIn(), 0);
    await page.bringToFront();
    await press(page, '[aria-label=Undo]');
    assert.equal(await doneIn(), 1);
    await page.bringToFront();
    await press(page, 'button::-p-text(Clear the table)');
    await paste(page, '#paste-input', 'un\tone\ndeux\ttwo');
    await see(page, '#doubts::-p-text(start it afresh)');
    assert.equal(await doneIn(), 0);
  });

  it('loses no photo to further photos, a removal or a drop on a snake, and undoes each change', async () => {
    const page = await open('job=photo');
    const photo = await jpeg(page);
    const [a, b, c] = ['a', 'b', 'c'].map((name) => writeFile(`${name}.jpg`, photo));
    await choose(page, 'photo', a);
    await see(page, '.drop::-p-text(a.jpg)');
    await choose(page, 'photo', b, c);
    await see(page, '#notice::-p-text(Added 2 photos)');
    assert.deepEqual(await namesIn(page), ['a.jpg', 'B', 'C']);
    await press(page, '.pick');
    await press(page, 'button::-p-text(Remove this puzzle)');
    assert.deepEqual(await namesIn(page), ['B', 'C']);
    await press(page, '#notice .link');
    assert.deepEqual(await namesIn(page), ['a.jpg', 'B', 'C']);
    await page.type('#title-input', 'Cats');
    await page.keyboard.down('Control');
    await page.keyboard.press('z');
    assert.equal(await valueOf(page, 'title'), '');
    await page.keyboard.press('z');
    assert.equal(await textOf(page, '.drop strong'), 'a.jpg');
    await page.keyboard.press('y');
    await page.keyboard.up('Control');
    await press(page, '[aria-label=Redo]');
    assert.equal(await valueOf(page, 'title'), 'Cats');

    const brand = await open('job=brand');
    await drop(brand, 'h1', a);
    await see(brand, '#notice::-p-text(The snake has no photo)');
    const quiz = await open('job=quiz');
    await drop(quiz, 'h1', a);
    await see(quiz, '#notice::-p-text(Added “a.jpg”)');
    assert.deepEqual(await textsOf(quiz, '.games .pick small'), [
      'Game 1 · Snake',
      'Game 2 · Jigsaw',
    ]);
  });

  it('brings back a message that one key has wiped', async () => {
    const page = await open('job=card');
    await fill(page, 'fact', 'Dear');
    await page.keyboard.type('est');
    await page.$eval('#fact-input', (input: any) => input.select());
    await page.keyboard.type('x');
    await press(page, '[aria-label=Undo]');
    assert.equal(await valueOf(page, 'fact'), 'Dearest');
  });

  it('takes nothing away before the photos that are still being read', async () => {
    const page = await open('job=calendar');
    const photo = await jpeg(page);
    await page.evaluate(`{
      const { toBlob } = HTMLCanvasElement.prototype;
      const pressed = new Promise((resolve) => document.querySelector('#download').addEventListener('click', resolve));
      HTMLCanvasElement.prototype.toBlob = function (...given) { pressed.then(() => toBlob.apply(this, given)) };
    }`);
    await choose(page, 'photos', writeFile('a.jpg', photo), writeFile('b.jpg', photo));
    assert.deepEqual((await tagsOf(page)).match(/(?<=src="data:image.)\w+/g), ['jpeg', 'jpeg']);
  });

  it('is left by a link, though it is drawn again before the browser tells of the new address', async () => {
    const page = await open('job=card');
    await fill(page, 'title', 'One');
    await saved(page);
    await page.evaluate(() => {
      location.hash = '';
      document.querySelector<HTMLElement>('[aria-label=Undo]')!.click();
    });
    await see(page, '.projects');
  });

  it('opens at a second press, where its example could not be loaded at the first', async () => {
    const page = await open();
    await page.evaluate(`{
      const real = fetch;
      fetch = () => ((fetch = real), Promise.reject());
    }`);
    await press(page, '.jobs a');
    await see(page, '#notice::-p-text(Check the connection)');
    await press(page, '.jobs a');
    await see(page, '#download');
  });

  it('keeps both versions of what two tabs change', async () => {
    const first = await open('job=card');
    await fill(first, 'title', 'One');
    await saved(first);
    const second = await visit(first.url());
    await fill(second, 'title', 'Two');
    await saved(second);
    await first.bringToFront();
    await fill(first, 'title', 'Three');
    await see(first, '#unkept::-p-text(another tab)');
    await press(first, 'a::-p-text(My projects)');
    await see(first, '.projects');
    assert.deepEqual(await textsOf(first, '.projects strong'), ['Three', 'Two']);
  });

  it('says when the browser keeps nothing, asks before it is left, and can still be downloaded and opened', async () => {
    const page = await visit('about:blank');
    await page.evaluateOnNewDocument(
      `indexedDB.open = () => { throw new DOMException('No', 'SecurityError') }`,
    );
    await page.goto(address('builder.html#job=card'));
    await fill(page, 'title', 'Unkept');
    await see(page, '#unkept::-p-text(not keeping your work)');
    const path = await download(page, '#send');
    page.once('dialog', (dialog) => dialog.dismiss());
    await press(page, 'a::-p-text(My projects)');
    await page.waitForFunction(() => location.hash === '#unkept');
    page.once('dialog', (dialog) => dialog.accept());
    await press(page, 'a::-p-text(My projects)');
    await choose(page, 'open', path);
    await see(page, '#unkept');
    assert.equal(await valueOf(page, 'title'), 'Unkept');
  });
});

describe('opening a file', () => {
  it('reads format 1', async () => {
    const page = await open();
    await choose(page, 'open', fixture('project-1.html'));
    await see(page, '.games');
    assert.deepEqual(await namesIn(page), ['2 questions', 'New York is big', 'My cat']);
    assert.equal(
      await tagsOf(page),
      /<div id="play".*?<\/div>/s.exec(readFileSync(fixture('project-1.html'), 'utf8'))![0],
    );
  });

  it('runs nothing of it, and names what is wrong with one that it cannot open', async () => {
    const page = await open();
    const withNotes = (project: object) =>
      `<div data-project="data:application/json;base64,${btoa(JSON.stringify(project))}">`;
    const game = { id: 'a', game: 'jigsaw-board', attributes: {}, slotted: [] };
    const project = { format: 1, key: 'k', job: 'photo', extras: {}, games: [game] };
    const refused = {
      'letter.html': ['<p>Hello', 'no game from this builder'],
      'newer.html': [withNotes({ ...project, format: 2 }), 'a newer builder'],
      'script.html': [withNotes({ ...project, games: [{ ...game, game: 'script' }] }), 'damaged'],
      'cut.zip': [readFileSync(fixture('1.1.0/course.zip')).subarray(0, 900), 'cut short'],
    };
    for (const [name, [content, reason]] of Object.entries(refused)) {
      await choose(page, 'open', writeFile(name, content));
      await see(page, `#notice::-p-text(${name})`);
      assert.ok((await textOf(page, '#notice')).includes(reason as string), name);
    }
    const RUN = 'window.hasRun = true';
    const attributes = { onerror: RUN, onready: RUN, size: '2' };
    const photo = { name: 'gone.jpg', data: `javascript:${RUN}` };
    const pages = [
      `<script>${RUN}</script><img src="x" onerror="${RUN}"><jigsaw-board size="2" onerror="${RUN}">`,
      withNotes({
        ...project,
        extras: { accent: 'red; top: 0' },
        games: [{ ...game, attributes, photo }],
      }),
    ];
    for (const html of pages) {
      await page.goto(address('builder.html#'));
      await choose(page, 'open', writeFile('odd.html', html));
      await waitForPhase(page, 'ready', 'jigsaw-board[size="2"]');
      assert.equal(
        await page.$('[onerror], [onready], [src^=javascript], jigsaw-board[style*=top]'),
        null,
      );
      assert.equal(await page.evaluate('window.hasRun'), undefined);
    }
    await see(page, '#mistakes::-p-text(“gone.jpg” is missing)');
  });
});

describe('what release 1.1.0 made', () => {
  /** Opens it, corrects its words, and saves it again. */
  async function saveAgain(name: string, way?: string): Promise<string> {
    const page = await open();
    await choose(page, 'open', fixture(`1.1.0/${name}`));
    await fill(page, 'title', 'A new title');
    await (await page.$('.pick'))?.click();
    await unfold(page);
    await fill(page, 'headline', 'First');
    assert.equal(await page.evaluate('window.hasRun'), undefined);
    return download(page, way);
  }

  for (const name of ['lesson.html', 'course.zip', 'block.txt']) {
    it(`opens with all that it holds: ${name}`, async () => {
      const page = await open();
      await choose(page, 'open', fixture(`1.1.0/${name}`));
      const tags = (await tagsOf(page)).replace(
        / (id|data-project)="[^"]+"|(?<=base64,)[^"]+|\s+(?=<)/g,
        '',
      );
      const handIn = name === 'lesson.html' ? ' hand-in' : '';
      assert.equal(
        tags,
        `<div hidden><playtags-series headline="Week 1"${handIn} storage-key="Week 1" style="--playtags-accent: #b3261e">` +
          '<sliding-puzzle src="data:image/png;base64," board="1 2/0 3" headline="Frist"><span slot="solved" data-text="A fact"></span></sliding-puzzle>' +
          '<sliding-puzzle board="1 2/0 3"></sliding-puzzle>'.repeat(2) +
          '<tile-puzzle words="The cat | sat | down"></tile-puzzle><snake-game goal="30" mode="wrap"></snake-game>' +
          '<template slot="reward"><p data-text="Prize"></p></template></playtags-series></div>',
      );
    });
  }

  for (const [name, done] of Object.entries({
    'lesson.html': 3,
    'untitled.html': 1,
    'one-game.html': 1,
  })) {
    it(`keeps the progress that pupils made in it: ${name}`, async (test) => {
      const files = { '/': readFileSync(await saveAgain(name)), '/blank.html': htmlPage('') };
      const host = await serve({ files: { ...files, '/': `${files['/']}` } });
      test.after(() => host.close());
      const page = await visit(`${host.url}/blank.html`);
      await accessEntries({ page, origin: host.url } as any, PROGRESS[name]);
      await page.goto(host.url);
      if (name !== 'untitled.html')
        await (await see(page, 'playtags-series >>> input')).type('zoë\n');
      if (name === 'lesson.html')
        await press(page, 'playtags-series >>> button::-p-text(Yes, go on)');
      await page.waitForFunction(
        (done) => document.querySelector('playtags-series')!.state.done === done,
        { polling: 50 },
        done,
      );
    });
  }

  it('keeps the identities that a course has its pupils’ progress under', async () => {
    const [before, after] = [
      fixture('1.1.0/course.zip'),
      await saveAgain('course.zip', '#course'),
    ].map((path) => unzipSync(readFileSync(path)));
    const identifierIn = (files: typeof after) =>
      /<manifest identifier="[^"]+/.exec(strFromU8(files['imsmanifest.xml']))![0];
    assert.equal(identifierIn(after), identifierIn(before));
    const [done] = Object.keys(readSuspendData(PROGRESS['course.zip']).progress.entries);
    assert.equal(/id="was-(\w+)"/.exec(strFromU8(after['index.html']))![1], done);
  });

  it('opens its links, and says that they bring no photo', async () => {
    const next = encodeURIComponent('game=sliding-puzzle&board=1+2/0+3');
    const page = await open(`game=jigsaw-board&pieces=6&title=Week+1&next=${next}`);
    await see(page, '#doubts::-p-text(Game 1: It has no photo of yours)');
    const lesson = await openOffline(await download(page));
    await followHints(
      lesson,
      'playtags-series[storage-key="Week 1"] > jigsaw-board[pieces="6"][id^=was-]',
    );
    await see(await open('game=chess'), '#notice::-p-text(chess)');
  });
});
