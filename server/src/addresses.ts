import { createHmac } from 'node:crypto';
import type { IncomingMessage } from 'node:http';
import proxyAddress from '@fastify/proxy-addr';
import type { FastifyBaseLogger } from 'fastify';
import ipaddr from 'ipaddr.js';
import { isLoopbackOrigin } from './origins.js';

type Trust = (address: string, hop: number) => boolean;

const INNER = /^(private|loopback|linkLocal|uniqueLocal|carrierGradeNat)$/;

/** By default none is trusted: a proxy that adds no header would pass on a player's own. Throws if the list is malformed. */
export function compileTrust(trustProxy: string | number = 0): Trust {
  if (typeof trustProxy === 'number') return (_, hop) => hop < trustProxy;
  return proxyAddress.compile(trustProxy.split(',').map((proxy) => proxy.trim()));
}

/** Some proxies add the client's port, which changes with each connection. */
function withoutPort(hop: string): string {
  return hop.trim().replace(/^(?:\[(.*)\]|([\d.]+))(?::\d+)?$/, '$1$2');
}

/** On IPv6 one home has a whole /64. */
function networkOf(address: string): string {
  if (!ipaddr.isValid(address)) return 'unknown';
  const parsed = ipaddr.process(address);
  if (parsed instanceof ipaddr.IPv4 || parsed.range() === 'loopback') return parsed.toString();
  return `${new ipaddr.IPv6([...parsed.parts.slice(0, 4), 0, 0, 0, 0]).toString()}/64`;
}

/** Says where a request comes from, for the limits on one address. */
export class Addresses {
  /** Set once a request has shown that all players count as one proxy's address. */
  warning?: string;
  readonly #isProxy: Trust;
  readonly #key: Buffer;

  constructor(
    readonly trustProxy: string | number | undefined,
    key: Buffer,
    readonly log: FastifyBaseLogger,
  ) {
    this.#isProxy = compileTrust(trustProxy);
    this.#key = key;
  }

  of(request: IncomingMessage): string {
    const hops = `${request.headers['x-forwarded-for'] ?? ''}`.split(',').map(withoutPort);
    const cleaned = { socket: request.socket, headers: { 'x-forwarded-for': hops.join() } };
    if (!this.warning) this.#lookForProxy(request);
    if (!this.warning) this.#lookForFurtherProxy(hops);
    return networkOf(proxyAddress(cleaned as unknown as IncomingMessage, this.#isProxy) ?? '');
  }

  /** What the database may keep. Without the key, trying every address finds nothing. */
  hashOf(request: IncomingMessage): string {
    return createHmac('sha256', this.#key).update(this.of(request)).digest('base64url');
  }

  #lookForProxy({ headers, socket: { remoteAddress } }: IncomingMessage): void {
    if (!remoteAddress) return;
    const peer = ipaddr.process(remoteAddress);
    const { origin = '', forwarded, 'x-real-ip': realAddress, 'x-forwarded-for': hops } = headers;
    // A visitor of a public site is seldom at the server's own machine.
    const isRelayed =
      peer.range() === 'loopback' && /^http/.test(origin) && !isLoopbackOrigin(origin);
    const isTrusted = this.#isProxy(remoteAddress, 0);
    if (hops ? isTrusted : !(forwarded || realAddress || isRelayed)) return;
    const changing = peer.range() === 'loopback' ? '' : ', or to 1 if that address changes';
    const steps = [
      ...(hops ? [] : ['have it send X-Forwarded-For']),
      ...(isTrusted ? [] : [`set TRUST_PROXY=${peer.toString()}${changing}`]),
    ];
    this.#warn(peer.toString(), steps.join(', and '));
  }

  /** If the number is too low, a private address is taken for the player's, with more hops before it. */
  #lookForFurtherProxy(hops: string[]): void {
    const { trustProxy: count } = this;
    if (typeof count !== 'number' || !count || hops.length <= count) return;
    const address = hops.at(-count)!;
    if (ipaddr.isValid(address) && INNER.test(ipaddr.process(address).range()))
      this.#warn(address, `set TRUST_PROXY=${count + 1}`);
  }

  #warn(proxy: string, remedy: string): void {
    this.warning =
      `A request came through a proxy at ${proxy}. All players behind it count as one address, ` +
      `and share its limits and its prize codes of a day. If that proxy is yours, ${remedy}.`;
    this.log.warn(this.warning);
  }
}
