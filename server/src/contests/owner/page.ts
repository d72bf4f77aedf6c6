/** The owner's page, as one file that holds no data. Its source is `server/owner-page/`. */
import { existsSync, readFileSync } from 'node:fs';
import { fileURLToPath } from 'node:url';
import type { FastifyReply } from 'fastify';
import { allowInline } from '../../content-policy.js';

/** The packed server has the page ready, beside its own script. */
export const PACKED_PAGE = 'owner-page.json';

interface Page {
  html: string;
  policy: string;
}

let page: Promise<Page> | undefined;

/** Works only in a checkout. */
export async function buildPage(): Promise<Page> {
  const { build } = await import('esbuild');
  const { outputFiles } = await build({
    absWorkingDir: fileURLToPath(new URL('../../../owner-page', import.meta.url)),
    entryPoints: ['main.ts', 'style.css'],
    outdir: '.',
    write: false,
    bundle: true,
    minify: true,
    format: 'esm',
    target: ['es2022', 'safari16'],
  });
  const [script, style] = ['.js', '.css'].map(
    (ending) => outputFiles.find(({ path }) => path.endsWith(ending))!.text,
  );
  return {
    html: `<!doctype html>
<html lang="en">
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<meta name="robots" content="noindex">
<link rel="icon" href="data:,">
<title>Contests</title>
<style>${style}</style>
<body>
<script type="module">${script}</script>`,
    policy: `default-src 'none'; connect-src 'self'; img-src data:; script-src ${allowInline(script)}; style-src ${allowInline(style)}; form-action 'none'; frame-ancestors 'none'`,
  };
}

async function loadPage(): Promise<Page> {
  const packed = new URL(PACKED_PAGE, import.meta.url);
  return existsSync(packed) ? (JSON.parse(readFileSync(packed, 'utf8')) as Page) : buildPage();
}

export async function sendPage(reply: FastifyReply): Promise<FastifyReply> {
  const { html, policy } = await (page ??= loadPage());
  return reply
    .type('text/html; charset=utf-8')
    .headers({ 'content-security-policy': policy, 'cache-control': 'no-cache' })
    .send(html);
}
