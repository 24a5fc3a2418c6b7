import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { isLocalBroker, readBrokerUrl, readPageUrl } from '../../engine/connection/config/address';
import { inviteLink, inviteReach, readInvite } from '../../engine/connection/invite';
import { brokerOptions } from '../../platform/transport/broker';

const BROKER = 'https://broker.example.com/game/';
const LINK = inviteLink('https://example.com/tacit/', 'ACF234', BROKER);

describe('an invite', () => {
  test('keeps the code in the fragment', () => {
    expect(LINK).toBe(`https://example.com/tacit/#broker=${BROKER}&code=ACF234`);
  });

  test.each([
    LINK,
    `  ${LINK}\n`,
    `Join me: ${LINK}. See you there`,
    `<${LINK}>`,
    `(${LINK})`,
    `\u200b${LINK}\u200e`,
    LINK.toLowerCase(),
    LINK.replace('&', '&amp;'),
    LINK.replace('https://', ''),
    `https://example.com/#code=ACF234&broker=${encodeURIComponent(BROKER)}`,
  ])('is read from %j', (typed) => {
    expect(readInvite(typed)).toEqual({ code: 'ACF234', broker: BROKER });
  });

  test.each([
    'acf-234',
    '#ACF234',
    'Code: ACF 234',
    'the code is acf234, see you there',
    'https://example.com/#code=ACF234',
  ])('%j names no broker', (typed) =>
    expect(readInvite(typed)).toEqual({ code: 'ACF234', broker: null }),
  );

  test.each([
    'https://example.com/tacit/',
    LINK.slice(0, LINK.indexOf('&')),
    'https://example.com/#broker=javascript://x&code=ACF234',
    'https://example.com/#broker=https://good.example@evil.example/&code=ACF234',
    'https://example.com/#broker=%E0%A4&code=ACF234',
  ])('%j is a broken link', (typed) => {
    expect(readInvite(typed)).toEqual({ fault: 'link', broker: null });
  });

  test('with two words that could be the code is not guessed at', () => {
    expect(readInvite('ACF234 or ACF235')).toMatchObject({ fault: 'length' });
  });

  test('cut short says how much of the code is there', () => {
    expect(readInvite(LINK.slice(0, -2))).toMatchObject({ fault: 'length', length: 4 });
  });

  test('carries any broker unchanged', () => {
    const carried = fc.property(fc.webUrl(), (url) => {
      const broker = readBrokerUrl(url);
      fc.pre(broker !== null);
      const link = inviteLink('https://example.com/', 'ACF234', broker as string);
      expect(readInvite(link)).toEqual({ code: 'ACF234', broker });
    });
    fc.assert(carried, { seed: 1, numRuns: 500 });
  });

  test.each([
    ['https://example.com/', 'https://broker.example.com/', 'others'],
    ['http://192.168.1.5:9000/', 'http://192.168.1.5:9000/', 'others'],
    ['http://127.0.0.1:9000/', 'http://127.0.0.1:9000/', 'here'],
    ['https://example.com/', 'http://192.168.1.5:9000/', 'nobody'],
    ['http://192.168.1.5/', 'http://localhost:9000/', 'nobody'],
  ])('to %s on %s reaches %s', (page, broker, reach) => {
    expect(inviteReach(page, broker)).toBe(reach);
  });
});

describe('an address', () => {
  test.each([
    ['Broker.Example.com', 'https://broker.example.com/'],
    [' "wss://broker.example.com:443/app" ', 'https://broker.example.com/app/'],
    ['ws://10.0.0.2:9000', 'http://10.0.0.2:9000/'],
    ['192.168.1.5:9000', 'http://192.168.1.5:9000/'],
    ['localhost:9000/', 'http://localhost:9000/'],
    ['[::1]:9000', 'http://[::1]:9000/'],
    ['https://example.com/a//?key=1#b', 'https://example.com/a/'],
    ['two words', null],
    ['ftp://example.com', null],
    ['example.com:99999', null],
    ['', null],
  ])('%j is the broker %j', (typed, url) => expect(readBrokerUrl(typed)).toBe(url));

  test.each([
    ['example.github.io/tacit', 'https://example.github.io/tacit/'],
    ['https://example.com/play/index.html#code=ACF234', 'https://example.com/play/index.html'],
  ])('%j is the page %j', (typed, url) => expect(readPageUrl(typed)).toBe(url));

  test.each([
    ['http://127.0.0.1:9000/', true],
    ['http://[::1]/', true],
    ['http://localhost/', true],
    ['http://127.0.0.1.example.com/', false],
    ['http://10.0.0.2:9000/', false],
  ])('%s is local: %s', (url, local) => expect(isLocalBroker(url)).toBe(local));

  test.each([
    [BROKER, { host: 'broker.example.com', port: 443, path: '/game/', secure: true }],
    ['http://10.0.0.2:9000/', { host: '10.0.0.2', port: 9000, path: '/', secure: false }],
  ])('%s becomes options for peerjs', (url, options) => {
    expect(brokerOptions(url)).toEqual(options);
  });
});
