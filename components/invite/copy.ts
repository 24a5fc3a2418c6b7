import { useEffect, useState } from 'preact/hooks';
import { useServices } from '../services';

export type CopyOutcome = 'idle' | 'copied' | 'refused';

const OUTCOME_MS = 2500;

/** Copies text, and says for a moment what came of it. */
export function useCopy(): [CopyOutcome, (text: string) => Promise<void>] {
  const { copyText } = useServices();
  const [outcome, setOutcome] = useState<CopyOutcome>('idle');
  useEffect(() => {
    const timer = setTimeout(() => setOutcome('idle'), OUTCOME_MS);
    return () => clearTimeout(timer);
  }, [outcome]);

  async function copy(text: string): Promise<void> {
    const isCopied = await copyText?.(text).then(
      () => true,
      () => false,
    );
    setOutcome(isCopied ? 'copied' : 'refused');
  }
  return [outcome, copy];
}
