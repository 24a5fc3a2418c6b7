import { Check, Minus, X } from 'lucide-preact';
import type { JSX } from 'preact';
import type { ConnectionReport } from '../../engine/connection/config/report';

type Part = keyof ConnectionReport;

const NAMES: Record<Part, string> = {
  broker: 'Broker',
  relay: 'The broker’s relay',
  stun: 'STUN',
  turn: 'Relay (TURN)',
};

const NO_WEBRTC = 'It can’t be used, since WebRTC is switched off in this browser.';

const WORDS: { [Each in Part]: Record<ConnectionReport[Each], string> } = {
  broker: {
    ok: 'Answers, so players can find each other.',
    silent: 'No answer in 6 seconds. It may be slow. Check your connection and its address.',
    brokerFull: 'It is full. Try again later, or use another.',
    brokerRateLimited: 'It has had too many requests from your network. Wait a minute.',
    brokerRefusing: 'It answers, but won’t let Tacit sign in. Check its address.',
  },
  relay: {
    ok: 'Carries the game where there is no direct path.',
    unset: 'This broker has none. A Tacit server does.',
    silent: 'Unknown until the broker lets Tacit in.',
  },
  stun: {
    ok: 'Answers, so a direct path is likely.',
    silent: 'No answer. Players on other networks may need a relay.',
    unset: 'None set. Only your own network is in reach without a relay.',
    noWebRtc: NO_WEBRTC,
  },
  turn: {
    ok: 'Works, for when there is no direct path.',
    refused: 'It refused the user name or password. They may have expired.',
    silent: 'No answer. Check its address, or try its turns: address on port 443.',
    unset: 'None saved. Most home networks need none.',
    noWebRtc: NO_WEBRTC,
  },
};

interface FindingProps<Each extends Part> {
  part: Each;
  outcome: ConnectionReport[Each];
  testId: string;
}

/** What came of trying one server. */
export function Finding<Each extends Part>({
  part,
  outcome,
  testId,
}: FindingProps<Each>): JSX.Element {
  const Icon = outcome === 'ok' ? Check : outcome === 'unset' ? Minus : X;
  return (
    <div class="network-finding" data-testid={testId} data-value={outcome}>
      <Icon aria-hidden="true" />
      <b>{NAMES[part]}</b>
      <p class="hint">{WORDS[part][outcome]}</p>
    </div>
  );
}
