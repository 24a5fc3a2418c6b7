import type { Services } from '../../engine/client/services';

/** The state of the one history entry that is added while anything is open. */
const SHEET_ENTRY = 'sheet';

/** Lets Back close what is open, the newest first. With nothing open it leaves the page as usual. */
export function watchBackButton(): Services['interceptBack'] {
  let closers: (() => void)[] = [];
  let isDroppingEntry = false;

  function matchHistory(): void {
    const hasEntry = history.state === SHEET_ENTRY;
    if (isDroppingEntry || hasEntry === closers.length > 0) return;
    isDroppingEntry = hasEntry;
    if (hasEntry) history.back();
    else history.pushState(SHEET_ENTRY, '');
  }

  addEventListener('popstate', () => {
    if (!isDroppingEntry) closers.pop()?.();
    isDroppingEntry = false;
    matchHistory();
  });
  // A reload keeps the entry, but not the sheet.
  matchHistory();

  return (close) => {
    closers.push(close);
    matchHistory();
    return () => {
      closers = closers.filter((other) => other !== close);
      matchHistory();
    };
  };
}
