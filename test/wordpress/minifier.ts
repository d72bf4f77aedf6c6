/** The library with which LiteSpeed Cache and WP Rocket minify a script that an author has uploaded. */
import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { it } from 'node:test';
import { transformSync } from 'esbuild';
import { ROOT } from '../../scripts/root.js';
import { toPhp, wordpress } from './kit.js';

const linesOf = (code: string) =>
  transformSync(code, { legalComments: 'none', minifySyntax: true }).code.split('\n');

export function testMinifier(): void {
  it('has scripts that mean the same once they are minified again', () => {
    for (const name of ['playtags', 'playtags-series', 'locales/fr']) {
      const path = join(ROOT, `dist/${name}.js`);
      const again = wordpress.php(`$library = ABSPATH . '../php/MatthiasMullie/Minify';
        require "$library/Minify.php"; require "$library/JS.php";
        echo (new MatthiasMullie\\Minify\\JS(${toPhp(path)}))->minify();`);
      const lines = new Set(linesOf(again));
      assert.deepEqual(
        linesOf(readFileSync(path, 'utf8')).filter((line) => !lines.has(line)),
        [],
      );
    }
  });
}
