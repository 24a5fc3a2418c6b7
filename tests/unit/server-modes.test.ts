import { afterEach, expect, test } from 'vitest';
import { type Broker, type BrokerMode, startBroker } from '../browser/support/broker';
import { signIn } from './broker-client';

// The browser tests prove nothing about a bad broker unless the test broker really is one.
let broker: Broker;
afterEach(() => broker.kill());

async function started(mode: BrokerMode, ...flags: string[]) {
  broker = await startBroker('http://127.0.0.1:0/', flags, mode);
  return broker.url;
}

test('the plain broker has no relay', async () => {
  const ana = await signIn(await started('plain'), 'ana');
  expect(ana.greeting).toEqual({ type: 'OPEN' });
  ana.send('RELAY', 'ana', 'lost');
  ana.send('OFFER', 'ana', 'kept');
  expect((await ana.next()).payload).toBe('kept');
});

test('the slow broker answers late', async () => {
  const url = await started('slow', '--delay-ms', '700');
  const began = performance.now();
  expect((await signIn(url, 'ana')).greeting.type).toBe('OPEN');
  expect(performance.now() - began).toBeGreaterThan(650);
});

test('the full broker says what a full Tacit server says', async () => {
  const { greeting } = await signIn(await started('full'), 'ana');
  await broker.restart(['--max-players', '1'], 'tacit');
  await signIn(broker.url, 'ana');
  expect((await signIn(broker.url, 'ben')).greeting).toEqual({
    type: greeting.type,
    payload: { ...greeting.payload, reason: 'full' },
  });
});

test('the rate-limited broker counts sockets and requests together', async () => {
  const url = await started('rate-limited', '--per-minute', '2');
  expect((await fetch(`${url}peerjs/id`)).status).toBe(200);
  expect((await signIn(url, 'ana')).greeting.type).toBe('OPEN');
  expect((await fetch(`${url}peerjs/id`)).status).toBe(429);
  await expect(signIn(url, 'ben')).rejects.toThrow('429');
});

test('the instant-expire broker holds no offer, and greets a repeated sign-in', async () => {
  const url = await started('instant-expire');
  await signIn(url, 'ana');
  const ana = await signIn(url, 'ana');
  expect(ana.greeting).toEqual({ type: 'OPEN' });
  const began = performance.now();
  ana.send('OFFER', 'ben', {});
  expect(await ana.next()).toMatchObject({ type: 'EXPIRE', src: 'ben' });
  expect(performance.now() - began).toBeLessThan(4500);
});
