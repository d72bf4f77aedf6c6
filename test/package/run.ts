import { execFile } from 'node:child_process';

export const INSTALL = ['install', '--no-audit', '--no-fund', '--prefer-offline'];

/** Resolves to the output, and rejects with all of it. */
export function run(cwd: string, command: string, ...args: string[]): Promise<string> {
  // Under `npm run`, these would point the inner npm back at the checkout.
  const env = Object.fromEntries(
    Object.entries(process.env).filter(
      ([name]) => !/^(npm_config_(local_prefix|loglevel)|npm_package|NODE_TEST)/.test(name),
    ),
  );
  return new Promise((resolve, reject) =>
    execFile(command, args, { cwd, env }, (error, stdout) =>
      error ? reject(new Error(`${error.message}\n${stdout}`)) : resolve(stdout),
    ),
  );
}
