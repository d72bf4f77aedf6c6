/** A teacher brings in all that a class has handed in. */
import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { it } from 'node:test';
import { strToU8, zipSync } from 'fflate';
import { SCREENS, press, see, textOf } from '../site/visit.js';
import { ROOT } from '../support/node/index.js';
import { game, result } from './handed-in.js';
import {
  assertUsable,
  choose,
  download,
  drop,
  open,
  paste,
  textsOf,
  visit,
  writeFile,
} from './kit.js';

const of = (name: string): string => result(name, [game('a', [1]), game('b', [])]);

const quotedPrintable = (text: string): string =>
  Buffer.from(text)
    .toString('latin1')
    .replace(/[\x80-\xff=]/g, (byte) => `=${byte.charCodeAt(0).toString(16).toUpperCase()}`)
    .replace(/(?:=..|.){30}/g, '$&=\r\n');
const base64 = (text: string): string =>
  Buffer.from(text).toString('base64').replace(/.{76}/g, '$&\r\n');
const part = (type: string, encoding: string, body: string): string =>
  `Content-Type: ${type}; charset=utf-8\r\nContent-Transfer-Encoding: ${encoding}\r\n\r\n${body}\r\n`;
const mail = (body: string): string =>
  `From: pupil@school.example\r\nSubject: Homework\r\nMIME-Version: 1.0\r\n${body}`;

it('reads mails, attachments, documents and zips, sends nothing, and keeps it all through a reload alone', async () => {
  const page = await open('results');
  const requests: string[] = [];
  page.on('request', (request) => requests.push(request.url()));
  const attached = `Content-Disposition: attachment; filename="result.txt"\r\n${part('text/plain', 'base64', base64(of('Cy')))}`;
  const document = zipSync({
    'word/document.xml': strToU8(of('Fay').replace(/.+/g, '<w:p><w:r><w:t>$&</w:t></w:r></w:p>')),
  });
  const files = {
    'a.eml': mail(
      part('text/plain', 'quoted-printable', quotedPrintable(`Hello,\r\n\r\n${of('Åsa')}`)),
    ),
    'b.eml': mail(
      part(
        'text/html',
        'base64',
        base64(`<p>${of('Bo & Co').replace('&', '&amp;').replace('\n', '<br>')}</p>`),
      ),
    ),
    'c.eml': mail(
      `Content-Type: multipart/mixed; boundary=x\r\n\r\n--x\r\n${part('text/plain', '7bit', 'See attached')}--x\r\n${attached}--x--\r\n`,
    ),
    'box.mbox': ['Di', 'Ed']
      .map(
        (name) =>
          `From a@school.example Fri Jan  1 08:00:00 2027\n${mail(part('text/plain', 'base64', base64(of(name))))}`,
      )
      .join('\n'),
    'all.zip': zipSync({
      'Fay/work.docx': document,
      'Jo/photo.jpg': strToU8('JFIF'),
      'Gus/result.txt': Buffer.from(`\ufeff${of('Gus')}`, 'utf16le'),
    }),
    'outlook.msg': Buffer.from(`\ud0cf\0\u0001\0${of('Ida')}\0\0`, 'utf16le'),
    'holiday.txt': 'I was ill.',
  };
  await drop(
    page,
    'h1',
    ...Object.entries(files).map(([name, content]) => writeFile(name, content)),
  );
  await see(page, '#notice::-p-text(no result to read in “holiday.txt”)');
  await see(page, '#notice::-p-text(Jo/photo.jpg)');
  const inParts = (name: string): string =>
    mail(
      `Content-Type: multipart/alternative; boundary=y\r\n\r\n--y\r\n${part('text/plain', 'quoted-printable', quotedPrintable(of(name)))}--y--\r\n`,
    );
  await paste(page, '#handed-in', ['Hélène', 'Kim'].map(inParts).join('\n'));
  await see(page, '#count::-p-text(10 pupils)');
  assert.deepEqual(await textsOf(page, 'tbody th'), [
    'Åsa',
    'Bo & Co',
    'Cy',
    'Di',
    'Ed',
    'Fay',
    'Gus',
    'Hélène',
    'Ida',
    'Kim',
  ]);
  assert.equal(await page.$('#flags'), null);
  assert.deepEqual(
    requests.filter((url) => /^http/.test(url)),
    [],
  );

  await page.reload();
  await see(page, '#count::-p-text(10 pupils)');
  const next = await visit(page.url());
  await see(next, '#handed-in');
  assert.equal(await next.$('table'), null);

  await paste(next, '#handed-in', of('Lu'));
  await see(next, '#count::-p-text(1 pupil)');
  await next.evaluate(`Storage.prototype.setItem = () => { throw new Error('It is full.') }`);
  await paste(next, '#handed-in', of('Mo'));
  await see(next, '#count::-p-text(2 pupils)');
  await next.reload();
  await see(next, '#handed-in');
  assert.equal(await next.$('table'), null);
});

it('takes 350 pupils at once on a phone, flags the odd ones, and names the games once it has the lesson', async () => {
  const page = await open('results', SCREENS.phone);
  const own = (name: string, key = 'Week 1'): string => result(name, [game('wlc6o7', [0])], key);
  const texts = Array.from(
    { length: 350 },
    (_, at) => `From: Pupil\nSubject: Re: homework\n\n${own(`Pupil ${at}`)}\n\n> Please hand in.`,
  );
  await paste(
    page,
    '#handed-in',
    [...texts, own('Pupil 7'), own('Pupil 8').replace('75%', '95%'), own('Bo', 'other')].join(
      '\n\n',
    ),
  );
  await see(page, '#count::-p-text(350 pupils. 2 repeats left out.)');
  assert.match(
    await textOf(page, '#flags'),
    /Pupil 8.*were changed.*95%.*Bo.*From another lesson/s,
  );
  await choose(page, 'results-files', join(ROOT, 'test/fixtures/builder/1.1.0/lesson.html'));
  await see(page, 'th::-p-text(Frist)');
  const csv = await download(page, '#csv');
  assert.match(csv, /week-1-results\.csv$/);
  assert.equal(readFileSync(csv, 'utf8').trim().split('\r\n').length, 351);
  await press(page, '[name=lesson][value="1"]');
  assert.deepEqual(await textsOf(page, 'tbody tr'), ['Bo 75% 75% 75%']);
  await assertUsable(page);
});
