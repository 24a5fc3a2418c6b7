import { Activity } from 'lucide-preact';
import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import type { ConnectionReport } from '../../engine/connection/config/report';
import { t } from '../../messages';
import { useServices } from '../services';
import { Button } from '../ui/Button';
import { Notice } from '../ui/Notice';
import { Finding } from './Finding';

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
        {t.network.test()}
      </Button>
      <div role="status">
        {result === 'testing' ? (
          <p class="hint">{t.network.testing()}</p>
        ) : result instanceof Error ? (
          <Notice alert>{t.network.testFailed({ cause: result.message })}</Notice>
        ) : (
          result && (
            <div class="box stack">
              {(['broker', 'relay', 'stun', 'turn'] as const).map((part) => (
                <Finding key={part} part={part} outcome={result[part]} testId={`test-${part}`} />
              ))}
            </div>
          )
        )}
      </div>
    </div>
  );
}
