// index.html holds a notice that shows by itself after a few seconds, so that it needs no script.
// This file is the page's first import, so that it hears an error in any of the others.

const notice = document.getElementById('start-notice');
const listening = new AbortController();

function showCause(error: unknown): void {
  notice?.classList.add('failed');
  notice?.querySelector('code')?.replaceChildren(String(error));
}

const { signal } = listening;
addEventListener('error', ({ error, message }) => showCause(error ?? message), { signal });
addEventListener('unhandledrejection', ({ reason }) => showCause(reason), { signal });

export function removeStartNotice(): void {
  listening.abort();
  notice?.remove();
}
