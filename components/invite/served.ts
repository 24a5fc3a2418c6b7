import { useEffect, useState } from 'preact/hooks';
import { useServices } from '../services';

/** Whether Tacit's web page is at this address; null until that is known. */
export function useServed(pageUrl: string | null): boolean | null {
  const { isPageServed } = useServices();
  const [answers, setAnswers] = useState<Record<string, boolean>>({});
  useEffect(() => {
    if (!pageUrl) return;
    void isPageServed(pageUrl).then((served) =>
      setAnswers((before) => ({ ...before, [pageUrl]: served })),
    );
  }, [pageUrl]);
  return pageUrl ? (answers[pageUrl] ?? null) : null;
}
