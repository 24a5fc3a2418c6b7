import type { Problem } from '../../engine/client/snapshot';
import { CODE_LENGTH } from '../../engine/connection/code';
import type { InviteReading } from '../../engine/connection/invite';
import { MAX_PLAYERS } from '../../engine/games/mind/rules/modes';
import { FAULT_WORDS } from '../network/words';
import type { Words } from '../ui/words';

/** What happened, then what to do. */
export const PROBLEM_WORDS: Record<Problem, Words> = {
  ...FAULT_WORDS,
  full: {
    title: 'That table is full.',
    detail: `It seats ${MAX_PLAYERS}. Ask the host to free a seat.`,
  },
  locked: { title: 'That table is locked.', detail: 'Ask the host to unlock it, then try again.' },
  removed: {
    title: 'The host removed you from that table.',
    detail: 'You can host your own game, or join another.',
  },
  replaced: {
    title: 'Your seat was opened somewhere else.',
    detail: 'Play on there, or join again to bring it back here.',
  },
  closed: {
    title: 'The host closed the table.',
    detail: 'Host a new game, or ask for a new code.',
  },
  updateYours: {
    title: 'The host has a newer Tacit than yours.',
    detail: 'Update yours, or reload the page, then join again.',
  },
  updateHosts: {
    title: 'The host has an older Tacit than yours.',
    detail: 'Ask them to update it and host again.',
  },
  notLoaded: {
    title: 'Part of Tacit didn’t load.',
    detail: 'Check your connection, then reload the page. A saved game is still there.',
  },
  crashed: {
    title: 'Something went wrong inside Tacit.',
    detail: 'A game that was under way has been kept, and you can resume it from here.',
  },
  saveDamaged: {
    title: 'Your saved game is damaged and can’t be resumed.',
    detail: 'It has been set aside, not deleted. You can start a new one.',
  },
  saveFailed: {
    title: 'Your browser isn’t letting Tacit save.',
    detail:
      'You can play, but a reload may lose the game, settings or history. Allow site data, or free some space.',
  },
};

export function faultWords(reading: Exclude<InviteReading, { code: string }>): string {
  switch (reading.fault) {
    case 'link':
      return 'That link isn’t a whole invite. Ask the host for the code, or to send it again.';
    case 'tooLong':
      return 'That is far too long for an invite. Paste only the link or the code.';
    case 'symbol':
      return `No code has “${reading.symbol}” in it. Check it with the host.`;
    case 'length':
      return reading.length === 0
        ? `Type the ${CODE_LENGTH} characters of the host’s code first.`
        : `A code has ${CODE_LENGTH} characters, and this has ${reading.length}. Check it with the host.`;
  }
}
