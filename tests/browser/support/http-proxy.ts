import { once } from 'node:events';
import { createServer } from 'node:http';
import { type AddressInfo, connect, type Socket } from 'node:net';
import { pipeline } from 'node:stream';

export interface HttpProxy {
  url: string;
  /** Ends every tunnel too. */
  stop(): void;
}

/** An office's proxy, which passes nothing but https. It knows one site, on a port of loopback. */
export async function startHttpProxy(site: string, port: number): Promise<HttpProxy> {
  const clients = new Set<Socket>();
  const server = createServer((_, response) => response.writeHead(403).end());
  server.on('connection', (client) => clients.add(client));
  server.on('connect', (request, client) => {
    if (request.url !== `${site}:443`) return client.destroy();
    client.write('HTTP/1.1 200 Connection established\r\n\r\n');
    pipeline(client, connect(port, '127.0.0.1'), client, () => {});
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');
  return {
    url: `http://127.0.0.1:${(server.address() as AddressInfo).port}`,
    stop() {
      server.close();
      for (const client of clients) client.destroy();
    },
  };
}
