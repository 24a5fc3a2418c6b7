import { useEffect, useState } from 'preact/hooks';

/**
 * Whether Tacit's web page is at this address; null until that is known. Loading its icon tells a
 * page from a 404 on any site, with no host permission.
 */
export function useServed(pageUrl: string | null): boolean | null {
  const [answer, setAnswer] = useState<{ pageUrl: string; served: boolean } | null>(null);
  useEffect(() => {
    if (!pageUrl) return;
    const icon = new Image();
    icon.onload = icon.onerror = () => setAnswer({ pageUrl, served: icon.naturalWidth > 0 });
    // The query keeps a cached copy from vouching for a server that has gone.
    icon.src = new URL(`icon/16.png?${Date.now()}`, pageUrl).href;
    return () => {
      icon.onload = icon.onerror = null;
    };
  }, [pageUrl]);
  return answer?.pageUrl === pageUrl ? answer.served : null;
}
