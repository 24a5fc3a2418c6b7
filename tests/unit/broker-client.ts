import { once } from 'node:events';
import { type ClientOptions, WebSocket } from 'ws';

export interface SignInOptions extends ClientOptions {
  token?: string;
  path?: string;
  query?: string;
}

/** A bare client of a broker at `url`, once it has been greeted or refused. */
export async function signIn(url: string, id: string, options: SignInOptions = {}) {
  const { token = 't', path = 'peerjs', query = '' } = options;
  const socket = new WebSocket(`${url}${path}?key=peerjs&id=${id}&token=${token}${query}`, options);
  const unread: string[] = [];
  socket.on('message', (data) => unread.push(String(data)));
  socket.on('error', () => {});
  const closed = new Promise((resolve) => socket.once('close', resolve));
  async function next() {
    if (unread.length === 0) await once(socket, 'message');
    return JSON.parse(String(unread.shift()));
  }
  const send = (type: string, dst: unknown, payload?: unknown) =>
    socket.send(JSON.stringify({ type, dst, payload }));
  return { id, socket, unread, closed, next, send, greeting: await next() };
}

export type BrokerClient = Awaited<ReturnType<typeof signIn>>;
