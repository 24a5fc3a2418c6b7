import { Activity, Check, Minus, X } from 'lucide-preact';
import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import type { ConnectionReport } from '../../engine/connection/config/report';
import { useServices } from '../services';
import { Button } from '../ui/Button';
import { Notice } from '../ui/Notice';

type Part = keyof ConnectionReport;
type Outcome = ConnectionReport[Part];

const NAMES: Record<Part, string> = { broker: 'Broker', stun: 'STUN', turn: 'Relay (TURN)' };

const WORDS: { [Each in Part]: Record<ConnectionReport[Each], string> } = {
  broker: {
    ok: 'Answers, so players can find each other.',
    silent: 'No answer, so nobody can join. Check your connection and its address.',
  },
  stun: {
    ok: 'Answers, so a direct path is likely.',
    silent: 'No answer. Players on other networks may need a relay.',
    unset: 'None set. Only your own network is in reach without a relay.',
  },
  turn: {
    ok: 'Works, for when there is no direct path.',
    refused: 'It refused the user name or password. They may have expired.',
    silent: 'No answer. Check its address, or try its turns: address on port 443.',
    unset: 'None saved. Most home networks need none.',
  },
};

const ICONS = { ok: Check, unset: Minus, silent: X, refused: X };

function Finding({ part, outcome }: { part: Part; outcome: Outcome }): JSX.Element {
  const Icon = ICONS[outcome];
  const words: Partial<Record<Outcome, string>> = WORDS[part];
  return (
    <div class="network-finding" data-testid={`test-${part}`} data-value={outcome}>
      <Icon aria-hidden="true" />
      <b>{NAMES[part]}</b>
      <p class="hint">{words[outcome]}</p>
    </div>
  );
}

export function ConnectionTest(): JSX.Element {
  const { testConnection } = useServices();
  const [result, setResult] = useState<ConnectionReport | Error | 'testing' | null>(null);

  function run(): void {
    if (result === 'testing') return;
    setResult('testing');
    testConnection().then(setResult, (cause) => setResult(new Error(String(cause))));
  }

  return (
    <div class="network-test">
      <Button icon={<Activity />} aria-disabled={result === 'testing'} onClick={run}>
        Test connection
      </Button>
      <div role="status">
        {result === 'testing' ? (
          <p class="hint">Trying the broker, STUN and relay…</p>
        ) : result instanceof Error ? (
          <Notice alert>This browser won’t open a WebRTC connection. {result.message}</Notice>
        ) : (
          result && (
            <div class="box stack">
              {(['broker', 'stun', 'turn'] as const).map((part) => (
                <Finding key={part} part={part} outcome={result[part]} />
              ))}
            </div>
          )
        )}
      </div>
    </div>
  );
}
