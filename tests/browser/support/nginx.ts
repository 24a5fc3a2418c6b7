import { execFileSync } from 'node:child_process';
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { ROOT } from '../../../scripts/builds';
import { needProgram } from '../../../scripts/programs';
import { freePort, listening, start, stop } from './processes';

export interface Nginx {
  port: number;
  stop(): Promise<void>;
}

/** Real nginx with a self-signed certificate, and the manual's own lines for `/tacit/`. */
export async function startNginx(brokerUrl: string): Promise<Nginx> {
  const manual = readFileSync(join(ROOT, 'docs/hosting/self-hosting.md'), 'utf8');
  const [, recipe = ''] = /```nginx\n(.*?)```/s.exec(manual) ?? [];
  const port = await freePort();
  const folder = mkdtempSync(join(tmpdir(), 'tacit-nginx-'));
  const certify = 'req -x509 -newkey rsa:2048 -nodes -subj /CN=tacit.test -keyout key -out cert';
  execFileSync(needProgram('openssl'), certify.split(' '), { cwd: folder, stdio: 'pipe' });
  const scratch = ['client_body', 'proxy', 'fastcgi', 'uwsgi', 'scgi'];
  writeFileSync(
    join(folder, 'nginx.conf'),
    `daemon off;
    master_process off;
    pid pid;
    events {}
    http {
      access_log off;
      ${scratch.map((kind) => `${kind}_temp_path ${folder};`).join(' ')}
      server {
        listen 127.0.0.1:${port} ssl;
        ssl_certificate cert;
        ssl_certificate_key key;
        ${recipe.replace('http://127.0.0.1:9000/', brokerUrl)}
      }
    }`,
  );
  const child = start(needProgram('nginx'), ['-p', folder, '-c', 'nginx.conf', '-e', 'stderr']);
  child.stderr?.pipe(process.stderr);
  await listening(port);
  return {
    port,
    async stop() {
      await stop(child);
      rmSync(folder, { recursive: true, force: true });
    },
  };
}
