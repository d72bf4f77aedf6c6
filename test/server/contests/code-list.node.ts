import assert from 'node:assert/strict';
import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { afterEach, it } from 'node:test';
import { readConfig } from '../../../server/src/config.js';
import { readCodeList } from '../../../server/src/contests/code-list.js';
import { decodeText } from '../../../server/src/text.js';
import { ONLY_SQLITE, cleanUp, scratchFolder, startTestServer } from '../kit.js';
import { SLIDING, client } from './kit.js';

afterEach(cleanUp);

const SHOPIFY =
  'Name,Value,Value Type,Status\nAB-1,-10.0,percentage,Active\nAB-2,-10.0,percentage,Active';

it('reads a list of codes as spreadsheets save it', () => {
  for (const file of [
    'AB-1\nAB-2\n007',
    '\ufeffCode\r\n"AB-1"\r\n\r\n AB-2 \r\n007\r\nAB-1\r\n',
    'sep=;\nSpring sale;\n;\nNo.;Coupon code\n1;AB-1\n2;AB-2\n3;007\n;\n',
    'Spring, at last\nWert;Code;Größe\n7,50;AB-1;\n7,50;AB-2;a, b\n1,5;007\n',
    'Wert, in EUR;Code;Notiz\n7,50;AB-1;\n7,50;AB-2;\n1,5;007;\n',
    'code,note\rAB-1,a;b\nAB-2,"a\nb"\r\n007,\n',
    'Coupon,Code\nSpring,AB-1\nSpring,AB-2\nSpring,007',
    'code\n="AB-1"\n"=""AB-2"""\n="007"',
    "code\nAB-1\nAB-2\n'007",
    Buffer.from('\ufeffcode\tnote\r\nAB-1\t"a, b"\r\nAB-2\t\r\n007\t\r\n', 'utf16le'),
  ])
    assert.deepEqual(
      readCodeList(decodeText(Buffer.from(file))),
      ['AB-1', 'AB-2', '007'],
      `${file}`,
    );
});

it('refuses a list that is in doubt, and says why', () => {
  for (const [file, cause, column] of [
    ['Gutschein\nAB-1\nAB-2', /"Gutschein" may be a heading.*prize.column/],
    ['1,AB-1\n2,AB-2', /several columns/],
    ['7,50;AB-1\n7,50;AB-2', /several columns/],
    [SHOPIFY, /Line 1 has "Name", "Value", .*prize.column/],
    ['Spring\nValue;Name\n7,50;AB-1\n7,50;AB-2\n', /Line 2 has "Value", "Name"\./],
    [SHOPIFY, /no column is headed "Title"/, 'Title'],
    ['Name,Kind\nAB-1,Voucher\nAB-2,Automatic', /"Voucher" in line 2 may be a heading or a value/],
    ['AB-1\nAB-2\nCode\nAB-3', /"Code" in line 3 may be a heading or a value/],
    ['Gift code,Promo code\nAB-1,AB-2', /several columns may hold/],
    ['code\n1.23457E+11', /line 2 .* rounded/],
    ['code\nAB-1\nExported on Monday', /line 3 /],
    ['code\nAB-1\n=A2&1', /line 3 .* formula/],
    ['code\nAB-1\n#REF!', /line 3 .* formula/],
    [Buffer.from('code\nCAFÉ-1', 'latin1'), /not UTF-8/],
    ['code\n7,50', /line 2 has more columns/],
    ['code\nAB;1', /line 2 .* more than one cell/],
    ['code\nAB-1\n"AB-2\nAB-3', /line 3 has a quote/],
    ['code\nAB-1\n```', /line 3 .* no code/],
    ['code\n', /no code/],
    ['', /no code/],
  ] as const)
    assert.throws(() => readCodeList(decodeText(Buffer.from(file)), column), cause, `${file}`);
});

it('takes the codes from the column that the config names', ONLY_SQLITE, async () => {
  const codes = join(scratchFolder(), 'discounts.csv');
  writeFileSync(codes, SHOPIFY);
  const spring = { ...SLIDING, prize: { codes, column: ' name ' } };
  const { url } = await startTestServer({ contests: { spring } });
  assert.equal((await client(url).play('Ann')).prize, 'AB-1');
});

it('reads a config that Windows has saved as UTF-16', () => {
  const path = join(scratchFolder(), 'playtags.config.json');
  writeFileSync(path, '\ufeff{ "rooms": { "passphrase": "é" } }\r\n', 'utf16le');
  assert.deepEqual(readConfig(path).content, { rooms: { passphrase: 'é' } });
});
