/** Loading the page's icon tells it from a 404 on any site, with no host permission. */
export function isPageServed(pageUrl: string): Promise<boolean> {
  return new Promise((resolve) => {
    const icon = new Image();
    icon.onload = icon.onerror = () => resolve(icon.naturalWidth > 0);
    // The query keeps a cached copy from vouching for a server that has gone.
    icon.src = new URL(`icon/16.png?${Date.now()}`, pageUrl).href;
  });
}
