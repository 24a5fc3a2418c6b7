import type { Server } from 'node:net';
import { addressGroup } from '../broker/address';
import type { IsProxy } from './client-address';

/** A browser opens up to six connections for the page, beside its sockets. */
const CONNECTIONS_PER_SOCKET = 4;

/** Keeps one address from using up the process's open files with connections that never sign in. */
export function limitConnections(server: Server, maxSockets: number, isProxy: IsProxy): void {
  const counts = new Map<string, number>();
  function add(address: string, change: number): number {
    const count = (counts.get(address) ?? 0) + change;
    if (count > 0) counts.set(address, count);
    else counts.delete(address);
    return count;
  }
  server.on('connection', (connection) => {
    const ip = connection.remoteAddress ?? '';
    if (isProxy(ip)) return;
    const address = addressGroup(ip);
    connection.once('close', () => add(address, -1));
    // The spare ones let a small limit be refused in words, by the broker.
    if (add(address, 1) > CONNECTIONS_PER_SOCKET * maxSockets + 20) connection.destroy();
  });
}
