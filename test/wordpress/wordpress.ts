/** Debian's WordPress in a temporary folder, on PHP's own server and a MariaDB with no network. */
import { execFileSync, spawn, spawnSync, type ChildProcess } from 'node:child_process';
import { once } from 'node:events';
import * as fs from 'node:fs';
import { tmpdir, userInfo } from 'node:os';
import { dirname, isAbsolute, join, resolve } from 'node:path';
import { setTimeout as pause } from 'node:timers/promises';
import { apt } from '../../scripts/apt.js';
import { freePort } from '../support/node/index.js';

/** None of these starts a service. */
const INSTALLED = [
  'php-cli',
  'php-mysql',
  'php-gd',
  'php-xml',
  'php-zip',
  'mariadb-server-core',
  'mariadb-client-core',
];
/** To install these would bring a web server, and start it, so they are only unpacked. */
const UNPACKED = [
  'wordpress',
  'wordpress-theme-twentytwentyone',
  'wordpress-theme-twentytwentythree',
  'libjs-underscore',
  'libjs-cropper',
  'php-getid3',
  'php-matthiasmullie-minify',
];

export const PASSWORD = 'a password for tests';

export interface WordPress {
  url: string;
  /** Runs PHP with WordPress loaded, and returns what it prints. */
  php(code: string): string;
  /** What PHP has complained of. */
  log(): string;
  close(): Promise<void>;
}

function unpack(folder: string): void {
  apt('update');
  if (spawnSync('dpkg', ['-s', ...INSTALLED]).status !== 0)
    apt('install', '-y', '--no-install-recommends', ...INSTALLED);
  execFileSync('apt-get', ['-qq', 'download', ...UNPACKED], { cwd: folder, stdio: 'pipe' });
  const root = join(folder, 'root');
  for (const name of fs.readdirSync(folder))
    execFileSync('dpkg-deb', ['-x', join(folder, name), root]);
  const site = join(root, 'usr/share/wordpress');
  for (const entry of fs.readdirSync(site, { recursive: true, withFileTypes: true })) {
    if (!entry.isSymbolicLink()) continue;
    const path = join(entry.parentPath, entry.name);
    const link = fs.readlinkSync(path);
    fs.unlinkSync(path);
    fs.symlinkSync(isAbsolute(link) ? join(root, link) : resolve(dirname(path), link), path);
  }
}

function configure(site: string, url: string, socket: string, log: string): void {
  const settings = {
    DB_NAME: 'wordpress',
    DB_USER: 'root',
    DB_PASSWORD: '',
    DB_HOST: `localhost:${socket}`,
    DB_CHARSET: 'utf8mb4',
    WP_HOME: url,
    WP_SITEURL: url,
    FS_METHOD: 'direct',
    WP_HTTP_BLOCK_EXTERNAL: true,
    DISABLE_WP_CRON: true,
    WP_DEBUG: true,
    WP_DEBUG_DISPLAY: false,
    WP_DEBUG_LOG: log,
  };
  const lines = Object.entries(settings).map(
    ([name, value]) => `define('${name}', ${JSON.stringify(value)});`,
  );
  fs.writeFileSync(
    join(site, 'wp-config.php'),
    `<?php ${lines.join('\n')} $table_prefix = 'wp_'; require_once ABSPATH . 'wp-settings.php';`,
  );
  // No mail is sent, and no avatar or emoji is fetched.
  fs.mkdirSync(join(site, 'wp-content/mu-plugins'));
  fs.writeFileSync(
    join(site, 'wp-content/mu-plugins/offline.php'),
    `<?php add_filter('pre_wp_mail', '__return_true');
    add_filter('pre_option_show_avatars', '__return_zero');
    add_filter('get_avatar_url', '__return_empty_string');
    remove_action('wp_head', 'print_emoji_detection_script', 7);`,
  );
}

async function until(what: string, isSo: () => unknown): Promise<void> {
  for (const deadline = Date.now() + 120_000; !(await isSo()); await pause(100))
    if (Date.now() > deadline) throw new Error(`${what} did not start.`);
}

export async function startWordPress(): Promise<WordPress> {
  const folder = fs.mkdtempSync(join(tmpdir(), 'playtags-wp-'));
  const [site, socket, log] = ['root/usr/share/wordpress', 'db.sock', 'php.log'].map((path) =>
    join(folder, path),
  );
  const servers: ChildProcess[] = [];
  const close = async (): Promise<void> => {
    for (const server of servers.filter(({ exitCode }) => exitCode === null)) {
      // PHP's workers are in its group.
      process.kill(-server.pid!, 'SIGKILL');
      await once(server, 'exit');
    }
    fs.rmSync(folder, { recursive: true, force: true });
  };
  const start = (program: string, words: string[]): void => {
    const env = { ...process.env, PHP_CLI_SERVER_WORKERS: '4' };
    servers.push(spawn(program, words, { env, detached: true, stdio: 'ignore' }));
  };
  const php = (code: string, before = ''): string =>
    execFileSync('php', [], {
      input: `<?php ${before} require '${site}/wp-load.php'; ${code}`,
      encoding: 'utf8',
    });

  try {
    unpack(folder);
    const data = join(folder, 'db');
    fs.mkdirSync(join(data, 'wordpress'), { recursive: true });
    // With no accounts to check, it needs no system tables.
    start('/usr/sbin/mariadbd', [
      ...['--no-defaults', '--skip-networking', '--skip-grant-tables'],
      ...[`--datadir=${data}`, `--socket=${socket}`, `--user=${userInfo().username}`],
    ]);
    await until(
      'MariaDB',
      () => !spawnSync('mariadb', ['--no-defaults', `--socket=${socket}`, '-e', 'select 1']).status,
    );
    const url = `http://127.0.0.1:${await freePort()}`;
    configure(site, url, socket, log);
    php(
      `require ABSPATH . 'wp-admin/includes/upgrade.php';
      wp_install('A blog', 'admin', 'admin@example.org', false, '', '${PASSWORD}');
      wp_insert_user(['user_login' => 'guest', 'user_pass' => '${PASSWORD}', 'role' => 'contributor']);`,
      "define('WP_INSTALLING', true);",
    );
    start('php', ['-d', 'opcache.enable_cli=1', '-S', new URL(url).host, '-t', site]);
    await until('PHP', () =>
      fetch(url).then(
        ({ ok }) => ok,
        () => false,
      ),
    );
    return { url, php, close, log: () => (fs.existsSync(log) ? fs.readFileSync(log, 'utf8') : '') };
  } catch (error) {
    await close();
    throw error;
  }
}
