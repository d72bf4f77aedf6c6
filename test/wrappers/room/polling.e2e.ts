import assert from 'node:assert/strict';
import { it } from 'node:test';
import { startTestServer, until } from '../../server/kit.js';
import { ROOMS, home, manage, play } from '../../server/rooms/kit.js';
import { barSays, giveName, playing, proxiedRoom, run, usePeople, wait } from './kit.js';

const open = usePeople();

it('never polls where WebSockets work', async () => {
  const { proxy, link } = await proxiedRoom();
  await playing(await open(link));
  assert.equal(proxy.polls, 0);
});

it('polls where WebSockets hang', async () => {
  const { proxy, link } = await proxiedRoom();
  proxy.webSockets = 'hanging';
  await playing(await open(link));
});

it('plays over polling where WebSockets are refused, through a break', async () => {
  const { room, proxy, link } = await proxiedRoom();
  proxy.webSockets = 'refused';
  const [guest, other] = [await open(link), await play(room, 'Cy')];
  await playing(guest);
  other.make(home(0));
  await wait(guest, 'game.state.moves === 1');
  proxy.cut();
  await run(guest, 'game.act(home(1))');
  proxy.mend();
  await until(() => other.confirmed.length === 2);
  await barSays(guest, /^Connected$/);
  await manage(room, 'DELETE');
  await barSays(guest, /has been deleted/);
});

it("polls from the server's own page, under its policy", async () => {
  const { room, proxy } = await proxiedRoom();
  proxy.webSockets = 'refused';
  const guest = await open(`${proxy.url}/rooms/${room.room}`);
  await giveName(guest, 'Bo');
  await playing(guest);
});

it('names the cause behind a balancer that is not sticky, until WebSockets get through', async () => {
  const { server, proxy, link } = await proxiedRoom();
  proxy.servers.push((await startTestServer(ROOMS)).url);
  proxy.webSockets = 'refused';
  const guest = await open(link);
  await barSays(guest, /^WebSockets are blocked/);
  proxy.cut();
  await barSays(guest, /^Offline/);
  proxy.servers.splice(0, 2, server.url);
  proxy.webSockets = 'passed';
  proxy.mend();
  await barSays(guest, /^Connected$/);
});
