/** Follows `server/Dockerfile` in a folder, with this machine's Node in place of an image. */
import assert from 'node:assert/strict';
import { copyFileSync, readFileSync, readdirSync } from 'node:fs';
import { userInfo } from 'node:os';
import { basename, dirname, join } from 'node:path';
import { ROOT } from '../../scripts/root.js';
import { run } from './run.js';

export interface Image {
  env: Record<string, string>;
  command: string[];
  healthCheck: string[];
  volume: string;
}

const [packing, serving] = readFileSync(join(ROOT, 'server/Dockerfile'), 'utf8')
  .replace(/\\\n/g, '')
  .split(/^FROM .*/m)
  .slice(1)
  .map((stage) => [...stage.matchAll(/^([A-Z]+) (.*)/gm)].map(([, step, rest]) => [step, rest]));

const valuesOf = (stage: string[][], wanted: string): string[] =>
  stage.filter(([step]) => step === wanted).map(([, rest]) => rest);

/** `source` and `app` stand for the two stages' folders. The checkout is installed and built already. */
export async function followDockerfile(source: string, app: string): Promise<Image> {
  const [build, pack] = valuesOf(packing, 'RUN');
  assert.equal(build, 'npm ci --ignore-scripts && npm run build');
  await run(ROOT, 'sh', '-c', `${pack} --pack-destination '${source}'`);

  const [, pattern, copy] = valuesOf(serving, 'COPY')[0].split(' ');
  assert.deepEqual([dirname(pattern)], valuesOf(packing, 'WORKDIR'));
  const packed = readdirSync(source).find((name) =>
    name.match(basename(pattern).replace('*', '.*')),
  );
  copyFileSync(join(source, packed!), join(app, copy));
  const [user] = valuesOf(serving, 'USER');
  for (const line of valuesOf(serving, 'RUN')) {
    const own = line.replace(`chown ${user} `, `chown ${userInfo().uid} `);
    await run(app, 'sh', '-c', `export npm_config_prefer_offline=true; ${own}`);
  }
  return {
    env: Object.fromEntries(valuesOf(serving, 'ENV').map((pair) => pair.split('='))),
    command: JSON.parse(valuesOf(serving, 'CMD')[0]),
    healthCheck: JSON.parse(valuesOf(serving, 'HEALTHCHECK')[0].replace('CMD', '')),
    volume: valuesOf(serving, 'VOLUME')[0].replace(valuesOf(serving, 'WORKDIR')[0], app),
  };
}
