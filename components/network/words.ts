import type { Fault } from '../../engine/connection/faults';
import type { Words } from '../ui/words';

/** Why nobody can be reached, then what to do. */
export const FAULT_WORDS: Record<Fault, Words> = {
  noTable: {
    title: 'No game has that code.',
    detail:
      'Check it with the host, who must keep their table open. If it is right, they may be on another server than you: ask for their invite link, which names it.',
  },
  hostSilent: {
    title: 'The host isn’t answering.',
    detail: 'Ask them to check their connection, then try again.',
  },
  brokerUnreachable: {
    title: 'Can’t reach the broker, the server that connects players.',
    detail: 'Check your internet connection, or the broker’s address in Settings.',
  },
  brokerFull: {
    title: 'The server that connects players is full.',
    detail: 'Your connection is fine. Try again in a few minutes, or agree on another server.',
  },
  brokerRateLimited: {
    title: 'The server that connects players has had too many requests from your network.',
    detail: 'Wait a minute, then try again.',
  },
  brokerRefusing: {
    title: 'The server that connects players answers, but won’t let you in.',
    detail:
      'It may be busy and limiting requests, so wait a minute. If that doesn’t help, your network may block WebSockets, or the broker’s address in Settings is wrong.',
  },
  noWebRtc: {
    title:
      'WebRTC is switched off in this browser, and this server can’t carry the game without it.',
    detail: 'Allow WebRTC, use another browser, or play on a Tacit server.',
  },
  noRelay: {
    title: '“Relay only” is on, and there is no relay.',
    detail: 'Switch it off in Settings, add a relay there, or play on a Tacit server.',
  },
  turnRefused: {
    title: 'Your relay refused its user name or password.',
    detail: 'They may have expired. Save the relay again in Settings.',
  },
  turnSilent: {
    title: 'Your relay isn’t answering.',
    detail: 'Check its address in Settings, or try another network.',
  },
  pathBlocked: {
    title: 'The table is there, but a network blocks the way to it.',
    detail:
      'Try again once another player is in, who may pass your cards on. Or try another network, or play on a Tacit server, which gets everyone in.',
  },
};

export const STILL_TRYING = {
  joining: 'This is taking longer than usual. Still trying…',
  atTable:
    'The server that connects players is slow to answer, so nobody can join yet. Still trying…',
};
