import type { FastifyReply, FastifyRequest } from 'fastify';
import { allowInline } from './content-policy.js';

const STYLE =
  ':root{color-scheme:light dark}' +
  'body{max-width:30em;margin:20vh auto 0;padding:1em;font:1.1rem/1.5 system-ui,sans-serif;overflow-wrap:anywhere}';

/** Whether a person has opened the address. A script's request accepts anything. */
export function wantsPage({ headers }: FastifyRequest): boolean {
  return !!headers.accept?.includes('text/html');
}

/** A refusal as a page. */
export function sendMessagePage(reply: FastifyReply, message: string): FastifyReply {
  const text = message.replace(/[&<>]/g, (mark) => `&#${mark.charCodeAt(0)};`);
  return reply
    .type('text/html; charset=utf-8')
    .header(
      'content-security-policy',
      `default-src 'none'; img-src data:; style-src ${allowInline(STYLE)}`,
    ).send(`<!doctype html>
<html lang="en">
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<link rel="icon" href="data:,">
<title>Playtags</title>
<style>${STYLE}</style>
<main><h1>This page cannot be shown</h1><p>${text}</p></main>
</html>`);
}
