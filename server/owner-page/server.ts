/** The owner's routes, as the page reaches them. Every error's message is fit to show. */

const KEY = 'playtags-admin-token';
const PATIENCE_MS = 20_000;
const UNREACHABLE = 'The server cannot be reached. Check your connection, and try again.';

export class WrongToken extends Error {}

/** It outlasts a reload, and goes with the tab. */
export let token = '';

try {
  token = sessionStorage.getItem(KEY) ?? '';
} catch {
  // Where storage is blocked, a reload asks again.
}

export function useToken(typed: string): void {
  token = typed;
  try {
    sessionStorage.setItem(KEY, typed);
  } catch {
    // As above.
  }
}

function unreachable(): never {
  throw new Error(UNREACHABLE);
}

async function send(path: string, init: RequestInit, type?: string): Promise<Response> {
  const headers = new Headers({ authorization: `Bearer ${encodeURIComponent(token)}` });
  if (type) headers.set('content-type', type);
  const url = location.pathname.replace(/\/$/, '') + path;
  const response = await fetch(url, { ...init, headers }).catch(unreachable);
  if (response.ok) return response;
  // A proxy's own page is no JSON.
  const { error } = (await response.json().catch(() => ({}))) as { error?: string };
  if (response.status === 401) throw new WrongToken('That is not the admin token of this server.');
  if (response.status === 413) throw new Error('That is too large to send. Add it in parts.');
  if (response.status === 500) throw new Error('The server failed. Try again, or see its log.');
  throw new Error(error ?? UNREACHABLE);
}

/** A `Blob` is a list of codes, which may take long to send. */
export async function ask<Answer>(path: string, method = 'GET', body?: object): Promise<Answer> {
  const signal = AbortSignal.timeout(PATIENCE_MS);
  const response = await (body instanceof Blob
    ? send(path, { method, body }, 'text/csv')
    : send(path, { method, signal, body: JSON.stringify(body) }, body && 'application/json'));
  return response.json().catch(unreachable) as Promise<Answer>;
}

export async function download(path: string, name: string): Promise<void> {
  const href = URL.createObjectURL(await (await send(path, {})).blob().catch(unreachable));
  Object.assign(document.createElement('a'), { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}
