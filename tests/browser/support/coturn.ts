import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import type { IceServer } from '../../../engine/settings';
import { needProgram } from '../../../scripts/programs';
import { BROKER_URL } from './build';
import { freePort, listening, start, stop } from './processes';

export interface Coturn {
  port: number;
  stunUrl: string;
  /** Ready for the `turnServers` setting. */
  server: Required<IceServer>;
  stop(): Promise<void>;
}

/** Real coturn beside the broker. With a `secret` it takes only expiring logins. */
export async function startCoturn({ secret = '' } = {}): Promise<Coturn> {
  const host = new URL(BROKER_URL).hostname;
  const port = await freePort();
  const folder = mkdtempSync(join(tmpdir(), 'tacit-coturn-'));
  const [username, credential] = ['player', 'open-sesame'];
  const child = start(needProgram('coturn'), [
    ...['-n', '--no-cli', '--no-tls', '--no-dtls', '--allow-loopback-peers', '--realm=tacit'],
    ...[`--listening-ip=${host}`, `--relay-ip=${host}`, `--listening-port=${port}`],
    ...['--relay-threads=1', '--log-file=stdout', `--pidfile=${folder}/pid`, `--db=${folder}/db`],
    ...(secret
      ? ['--use-auth-secret', `--static-auth-secret=${secret}`]
      : ['--lt-cred-mech', `--user=${username}:${credential}`]),
  ]);
  child.stdout?.resume();
  child.stderr?.resume();
  await listening(port, host);
  return {
    port,
    stunUrl: `stun:${host}:${port}`,
    server: { urls: [`turn:${host}:${port}`], username, credential },
    async stop() {
      await stop(child);
      rmSync(folder, { recursive: true, force: true });
    },
  };
}
