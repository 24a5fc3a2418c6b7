import { fork } from 'node:child_process';
import { once } from 'node:events';
import type { Settings } from '../../../engine/settings';
import { BROKER_URL } from './build';
import type { Coturn } from './coturn';
import type { Line, Order } from './lag-relay';
import { stop } from './processes';

/** A link between two players is one's way up and the other's way down. */
export const linksOf = (oneWayMs: number): Partial<Line> => ({
  upMs: oneWayMs / 2,
  downMs: oneWayMs / 2,
});

/** Real packet delay on loopback: each player reaches coturn and the broker through a line of their own. */
export function startLag(coturn: Coturn) {
  const child = fork(new URL('./lag-relay.ts', import.meta.url), { execArgv: ['--import', 'tsx'] });
  let queue: Promise<unknown> = Promise.resolve();
  function ask<Reply = { udp: number; tcp: number[] }>(order: Order) {
    const reply = queue.then(async () => {
      child.send(order);
      return (await once(child, 'message'))[0] as Reply;
    });
    queue = reply;
    return reply;
  }

  return {
    /** Gives the settings that put a player on their line, and its ports for any other servers. */
    async open(name: string, otherPorts: number[] = []) {
      const tcp = [Number(new URL(BROKER_URL).port), ...otherPorts];
      const ports = await ask({ type: 'open', name, udp: coturn.port, tcp });
      const settings: Partial<Settings> = {
        brokerUrl: `http://127.0.0.1:${ports.tcp[0]}/`,
        turnServers: [{ ...coturn.server, urls: [`turn:127.0.0.1:${ports.udp}`] }],
        relayOnly: true,
      };
      return { settings, ports: ports.tcp.slice(1) };
    },
    set: (name: string, line: Partial<Line>) => ask({ type: 'set', name, line }),
    /** The bytes of all datagrams so far, less their UDP and IP headers. */
    count: (name: string) => ask<{ up: number; down: number }>({ type: 'count', name }),
    stop: () => stop(child),
  };
}

export type Lag = ReturnType<typeof startLag>;
