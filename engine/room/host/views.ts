import { pressMoves } from '../../games/mind/referee/referee';
import type { Game } from '../../games/mind/rules/game';
import { faceDownPiles } from '../../games/mind/rules/modes';
import { isOnPile, type Move, type SeatId, withMoves } from '../../games/mind/rules/moves';
import { viewTracker } from '../../games/tracker/tracker';
import type { ViewMessage } from '../messages';
import type { GameView, Phase, PublicView, SeatView, Warmup } from '../view';
import { gameToDealIn } from './deals';
import { unpressed } from './player-commands';
import { isChoosing } from './runs';
import {
  allAreHere,
  type Contact,
  frozenOffset,
  type Host,
  playerIds,
  presenceOf,
  type Seat,
} from './state';

// Each view lists what may be seen. Nothing of the host's is spread into one.

const cardsOf = ({ table, run }: Host, seat: SeatId): number[] =>
  table.game ? unpressed(table.game, seat, run?.presses ?? []) : [];

function visibleMoves({ run }: Host, game: Game): Move[] {
  const faceDown = game.outcome ? [] : faceDownPiles(game.rules.mode, game.level);
  // Until the verdict, a press that looks like a mistake may yet be rescued.
  const pressed = pressMoves(game, run?.presses ?? []).map(
    (move): Move => ({ ...move, kind: 'played' }),
  );
  return withMoves<Move>(game.moves, pressed, faceDown).map((move) => {
    const { seat, pile, atMs } = move;
    const isHidden = isOnPile(move) && faceDown.includes(pile);
    return isHidden ? { seat, pile, atMs, card: null, kind: 'played' } : move;
  });
}

function gameView(host: Host, game: Game): GameView {
  const { id, rules, level, lives, stars, outcome, assisted, levels, playedMs } = game;
  const isBetweenLevels = !host.run && playedMs === 0;
  return {
    id,
    rules,
    level,
    lives,
    stars,
    outcome,
    assisted,
    faceDown: faceDownPiles(rules.mode, level),
    moves: visibleMoves(host, game),
    levels: outcome ? levels : isBetweenLevels ? levels.slice(-1) : [],
    leftover: game.hands
      .filter(({ cards }) => outcome === 'lost' && cards.length > 0)
      .map(({ seat, cards }) => ({ seat, cards })),
    canForgive: game.forgivable && !host.star,
    canDealIn: gameToDealIn(host) !== null,
  };
}

function seatView(host: Host, { id, name, colour, bot, watching }: Seat): SeatView {
  const { game } = host.table;
  const contact = host.contacts.get(id);
  return {
    id,
    name,
    colour,
    bot,
    watching,
    presence: presenceOf(host, id),
    cards: cardsOf(host, id).length,
    ready: host.ready.includes(id) && !host.run?.stop,
    star: host.star ? !watching : (host.run?.raised ?? host.raised).includes(id),
    choosing: game !== null && isChoosing(host, game, id),
    forgive: host.forgiving.includes(id),
    delayMs: contact?.delayMs ?? null,
    relayed: contact?.relayed ?? false,
  };
}

function warmupView(host: Host): Warmup | null {
  if (!host.warmup) return null;
  const { card, presses } = host.warmup;
  const done = playerIds(host).every(
    (seat) => presses.has(seat) || presenceOf(host, seat) !== 'here',
  );
  return {
    card,
    done,
    presses: [...presses].map(([seat, afterMs]) => ({ seat, afterMs: done ? afterMs : null })),
  };
}

function phaseOf(host: Host, now: number): Phase {
  const { table, run } = host;
  if (!table.game) return 'lobby';
  if (table.game.outcome) return table.game.outcome;
  if (!allAreHere(host)) return 'waiting';
  if (!run || run.stop) return 'focus';
  return now < run.startAt ? 'countdown' : 'playing';
}

export function publicView(host: Host, now: number): PublicView {
  const { table, run } = host;
  const tracker = table.tracker && viewTracker(table.tracker);
  const running = run?.stop ? null : run;
  return {
    phase: tracker?.phase ?? phaseOf(host, now),
    run: table.runId,
    startAt: running?.startAt ?? host.warmup?.startAt ?? tracker?.startAt ?? null,
    settling: host.star !== null || running !== run,
    pause: run?.stop
      ? { reason: 'stop', seat: run.stop.seat, moves: [], returned: [] }
      : run
        ? null
        : table.pause,
    options: tracker?.options ?? table.options,
    locked: table.locked,
    hostSeat: table.hostSeat,
    seats: table.seats.map((seat) => seatView(host, seat)),
    game: table.game && gameView(host, table.game),
    warmup: warmupView(host),
    tracker,
  };
}

/** The public view on one seat's clock, with that seat's hand. */
export function viewFor(host: Host, me: SeatId, contact: Contact, shared: PublicView): ViewMessage {
  const { startAt } = shared;
  const offset = startAt === null ? null : frozenOffset(contact, startAt);
  return {
    type: 'view',
    seq: host.seq,
    acked: contact.acked,
    me,
    hand: cardsOf(host, me),
    table: { ...shared, startAt: startAt === null || offset === null ? null : startAt + offset },
  };
}
