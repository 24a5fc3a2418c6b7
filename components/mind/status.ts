import { faceOf } from '../../engine/games/mind/rules/cards';
import { MAX_PLAYERS } from '../../engine/games/mind/rules/modes';
import { isOnPile, type Move } from '../../engine/games/mind/rules/moves';
import { mostPlayers } from '../../engine/games/mind/rules/options';
import type { GameView, MindSeat, MindTable } from '../../engine/games/mind/view';
import { isHostGone, playersOf, watchersOf } from '../room/seats';
import { waitingStatus } from '../room/status';
import { listWords, nameOf, seatOf, type Words, whoWords } from '../ui/words';
import type { Shown } from './controls';
import type { Reveal } from './reveal';
import { cardWords, endingWords, PILE_NAMES, pauseWords, recapWords, tightRunWords } from './words';

// What every screen says of a dealt game. The panel has room for several of these at once, and a
// compact screen for the one that `statusOf` picks.

export interface Status extends Words {
  tone?: 'mistake' | 'close' | 'tight' | 'won' | 'lost';
}

/** The mistake that the card just turned gives away. */
export function exposedMistake({ moves, turned, showsMistake }: Reveal): Move | undefined {
  const pile = moves[turned - 1]?.pile;
  return moves.findLast((move) => showsMistake && move.kind === 'mistake' && move.pile === pile);
}

export function revealStatus(reveal: Reveal): Status {
  const { moves, turned } = reveal;
  const early = exposedMistake(reveal)?.card;
  if (early)
    return { title: 'Out of order!', detail: `${faceOf(early)} came too early`, tone: 'mistake' };
  const detail = `${turned} of ${moves.length}`;
  return turned === moves.length && moves.every(({ kind }) => kind === 'played')
    ? { title: 'All in order!', detail, tone: 'won' }
    : { title: 'Turning the pile over', detail };
}

const VOTE_TITLES = { star: 'A star?', forgive: 'Forgive that life?' };

/** Null unless some players have voted for it and some have not. */
export function voteStatus(table: MindTable, vote: keyof typeof VOTE_TITLES): Status | null {
  const players = playersOf(table);
  const agreed = players.filter((seat) => seat[vote]);
  const awaited = players.filter((seat) => !seat[vote]);
  if (agreed.length === 0 || awaited.length === 0) return null;
  return {
    title: VOTE_TITLES[vote],
    detail: `Yes from ${whoWords(agreed)}. Waiting for ${whoWords(awaited)}.`,
  };
}

const yetToChoose = (table: MindTable): MindSeat[] =>
  playersOf(table).filter(({ bot, presence, next }) => !bot && presence !== 'offline' && !next);

/** For a player who has left the ending. */
export const nextGameStatus = (table: MindTable): Status => ({
  title: `Waiting for ${listWords(yetToChoose(table).map(({ name }) => name)) || 'the next game'}`,
  detail: 'The next game starts once everyone has chosen.',
});

/** The absent players who hold up an ending. Forgive needs even those who are offline. */
export function missingAtEnding(table: MindTable): MindSeat[] {
  const players = playersOf(table);
  const isForgiving = players.some(({ forgive }) => forgive);
  const choosers = players.some(({ next }) => next) ? yetToChoose(table) : [];
  return players.filter(
    (seat) =>
      seat.presence !== 'here' && ((isForgiving && !seat.forgive) || choosers.includes(seat)),
  );
}

/** When a watcher will get cards. */
export function watchingWords({ table, game, me, reveal }: Shown): string {
  const watchersAhead = Math.max(
    0,
    watchersOf(table).findIndex(({ id }) => id === me),
  );
  const placesNeeded = playersOf(table).length + watchersAhead + 1;
  if (placesNeeded > MAX_PLAYERS) return 'You’re watching until a seat is free.';
  if (reveal) return 'You’re watching.';
  if (game.outcome) return 'You’ll be dealt in if the others play again.';
  if (placesNeeded > mostPlayers(game.rules)) {
    return 'You’re watching until the next game, since this deck is too small for another hand.';
  }
  const isLastDeal = game.level === game.rules.lastLevel && !game.canDealIn;
  return isLastDeal
    ? 'You’re watching until the next game.'
    : 'You’re watching until the next deal.';
}

/** Which of Extreme's piles go face down at this level. */
export function faceDownNote({ rules, faceDown: [first, second] }: GameView): string | null {
  if (rules.mode !== 'extreme' || !first) return null;
  return second ? 'Both piles go face down' : `The ${PILE_NAMES[first]} pile goes face down`;
}

/** What the table is waiting for, between runs and in a countdown. */
export function promptWords({ table, game, me }: Shown): string {
  const players = playersOf(table);
  const mine = seatOf(players, me);
  const choosers = players.filter((seat) => seat.choosing);
  if (mine?.choosing) return 'Pick the card that the star takes';
  if (choosers.length) return `Waiting for ${whoWords(choosers)} to pick`;
  if (table.settling) return 'Waiting for cards on their way';
  if (table.phase === 'countdown') return faceDownNote(game) ?? 'Breathe together';
  if (mine && !mine.ready) return faceDownNote(game) ?? 'Ready when you are';
  return `Waiting for ${whoWords(players.filter((seat) => !seat.ready)) || 'the others'}`;
}

export function playStatus({ seats }: MindTable, game: GameView): Status {
  const played = game.moves.filter(isOnPile);
  const last = played.at(-1);
  if (!last) return { title: 'Play when it feels right', detail: '' };
  const card =
    last.card === null ? `card ${played.length}, face down` : cardWords(last.card, game.rules.mode);
  const title = `${nameOf(seats, last.seat)} played ${card}`;
  const close = played.slice(-2).find(({ closeMs }) => closeMs !== undefined);
  if (close) {
    const detail = `Close call! Tacit saw ${nameOf(seats, close.seat)} press first. No harm done.`;
    return { title, detail, tone: 'close' };
  }
  const detail = tightRunWords(game.moves);
  return detail ? { title, detail, tone: 'tight' } : { title, detail };
}

function pauseStatus(shown: Shown): Status {
  const { table, game } = shown;
  const pause = pauseWords(table);
  const record = game.levels.at(-1);
  if (pause && table.pause?.reason === 'mistake') return { ...pause, tone: 'mistake' };
  if (record && game.moves.length === 0) {
    const detail = [pause?.detail, ...recapWords(record, game)].filter(Boolean).join(' ');
    return { title: `Level ${record.level} complete`, detail, tone: 'won' };
  }
  return pause ?? { title: 'Look at your hand', detail: promptWords(shown) };
}

/** The one thing worth a glance just now. */
export function statusOf(shown: Shown): Status {
  const { table, game, me, reveal } = shown;
  if (reveal) return revealStatus(reveal);
  if (table.phase === 'waiting' || isHostGone(table))
    return waitingStatus(table, shown.hostHasLeft);
  const vote = voteStatus(table, 'star') ?? voteStatus(table, 'forgive');
  if (vote) return vote;
  if (seatOf(table.seats, me)?.next) return nextGameStatus(table);
  if (game.outcome) return { ...endingWords(game), tone: game.outcome };
  if (table.settling || table.phase === 'countdown')
    return { title: promptWords(shown), detail: '' };
  return table.phase === 'playing' ? playStatus(table, game) : pauseStatus(shown);
}
