/** What stands between a player and a server on a bad day: a filter, a balancer or a broken line. */
import { once } from 'node:events';
import { createServer, request } from 'node:http';
import { connect, type AddressInfo, type Socket } from 'node:net';
import { atCleanUp } from '../../server/kit.js';

/** Requests go to each of the loopback `servers` in turn, each on a connection of its own. */
export async function startProxy(...servers: string[]) {
  const open = new Set<Socket>();
  let turn = 0;
  const nextPort = (): number => +new URL(servers[turn++ % servers.length]).port;
  const proxy = {
    url: '',
    servers,
    webSockets: 'passed' as 'passed' | 'refused' | 'hanging',
    /** Which way an open WebSocket's messages vanish. */
    loses: undefined as 'questions' | 'answers' | undefined,
    isDown: false,
    /** How many of the next uploads are answered as by a busy server. */
    busyUploads: 0,
    polls: 0,
    cut(): void {
      proxy.isDown = true;
      for (const socket of open) socket.destroy();
    },
    mend: (): void => void Object.assign(proxy, { isDown: false, loses: undefined }),
  };
  const server = createServer((asked, answer) => {
    const { method, url: path, headers } = asked;
    if (proxy.isDown) return asked.socket.destroy();
    if (method === 'POST' && path === '/rooms' && proxy.busyUploads && proxy.busyUploads--) {
      answer.writeHead(429, { 'access-control-allow-origin': '*' });
      return answer.end('{"code":"rate","error":"Busy."}');
    }
    if (path!.includes('transport=polling')) proxy.polls++;
    const options = { method, path, headers: { ...headers, connection: 'close' }, agent: false };
    const passed = request({ ...options, host: '127.0.0.1', port: nextPort() }, (given) =>
      given.pipe(answer.writeHead(given.statusCode!, given.headers)),
    );
    asked.pipe(passed).on('error', () => answer.destroy());
    answer.on('close', () => passed.destroy());
  });
  server.on('connection', (socket) => {
    open.add(socket);
    socket.on('error', () => {}).on('close', () => open.delete(socket));
  });
  server.on('upgrade', ({ url, headers }, near) => {
    if (proxy.isDown) return near.destroy();
    if (proxy.webSockets === 'refused') return near.end('HTTP/1.1 403 Forbidden\r\n\r\n');
    if (proxy.webSockets === 'hanging') return;
    const far = connect(nextPort(), '127.0.0.1');
    const lines = Object.entries(headers).map(([name, value]) => `${name}: ${value}\r\n`);
    far.write(`GET ${url} HTTP/1.1\r\n${lines.join('')}\r\n`);
    near.on('data', (bytes) => proxy.loses === 'questions' || far.write(bytes));
    far.on('data', (bytes) => proxy.loses === 'answers' || near.write(bytes));
    near.on('end', () => far.destroy()).on('close', () => far.destroy());
    far.on('error', () => {}).on('close', () => near.destroy());
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');
  atCleanUp(() => server.close() && proxy.cut());
  proxy.url = `http://127.0.0.1:${(server.address() as AddressInfo).port}`;
  return proxy;
}
