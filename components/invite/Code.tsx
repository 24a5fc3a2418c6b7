import { Check, Copy, X } from 'lucide-preact';
import type { JSX } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import { t } from '../../messages';
import { useServices } from '../services';
import { Button } from '../ui/Button';
import { useHidden } from '../ui/peek';

const OUTCOMES = {
  idle: { icon: <Copy />, words: () => '' },
  copied: { icon: <Check />, words: t.invite.copied },
  refused: { icon: <X />, words: t.invite.copyRefused },
};
const OUTCOME_MS = 2500;

/** The table's code, which a click copies. */
export function Code({ code, large }: { code: string; large?: boolean }): JSX.Element {
  const { copyText } = useServices();
  const hidden = useHidden();
  const [outcome, setOutcome] = useState<keyof typeof OUTCOMES>('idle');
  useEffect(() => {
    const timer = setTimeout(() => setOutcome('idle'), OUTCOME_MS);
    return () => clearTimeout(timer);
  }, [outcome]);

  async function copy(): Promise<void> {
    const isCopied = await copyText?.(code).then(
      () => true,
      () => false,
    );
    setOutcome(isCopied ? 'copied' : 'refused');
  }

  const { icon, words } = OUTCOMES[outcome];
  return (
    <div class={large ? 'code-large' : 'code-small'}>
      <Button kind="quiet" size="small" title={t.invite.copyCode()} onClick={copy}>
        <span class="sr-only">
          {hidden ? t.invite.copyCode() : t.invite.copyThisCode({ code: [...code].join(' ') })}
        </span>
        <span
          aria-hidden="true"
          class="code"
          translate={false}
          data-testid="code"
          data-value={hidden ? undefined : code}
        >
          {hidden ? '•'.repeat(code.length) : code}
        </span>
        {icon}
      </Button>
      <p class={large ? 'hint' : 'sr-only'} role="status">
        {words() || (large && t.invite.readOut())}
      </p>
    </div>
  );
}
