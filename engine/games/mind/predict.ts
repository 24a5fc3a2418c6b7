import { dequal } from 'dequal/lite';
import type { Stamped } from '../../room/commands';
import type { SeatId, Seen } from '../../room/view';
import type { MindCommand, MindIntent } from './commands';
import { pauseOf } from './flow/state';
import { hintFor } from './redact';
import { nextCard, pileOf } from './rules/cards';
import { type Move, withMoves } from './rules/moves';
import type { MindTable, PlayHint } from './view';

type MindSeen = Seen<MindTable>;

/**
 * A busy screen hands over its press late, perhaps after word of a stop that came later than the
 * press. Only the host can tell which was first, so such a press is still sent.
 */
export function prepare(
  { table, hand }: MindSeen,
  pending: MindCommand[],
  { command: intent, at }: Stamped<MindIntent>,
  earlier: MindTable | null,
): MindCommand | null {
  if (intent.type !== 'play' && intent.type !== 'playNext') return intent;
  const { run } = intent;
  // After a verdict, the next card may no longer be the one that its player meant.
  if (!table.game || run > table.run || (intent.type === 'playNext' && run < table.run))
    return null;
  if (run === table.run && !table.settling && at < (table.startAt ?? Infinity)) return null;
  const unpressed = hand.filter(
    (held) =>
      !pending.some((sent) => sent.type === 'play' && sent.run === run && sent.card === held),
  );
  const card = nextCard(unpressed, intent.type === 'play' ? pileOf(intent.card) : intent.pile);
  const isMeant = card !== undefined && (intent.type === 'playNext' || intent.card === card);
  const seats = earlier?.run === run ? earlier.seats.filter(({ watching }) => !watching) : [];
  const noticed = seats.map(({ id, cards }) => ({ seat: id, cards }));
  return isMeant ? { type: 'play', run, card, noticed } : null;
}

/** `hand` is without the card. */
export function hint({ table, hand }: MindSeen, command: MindCommand): PlayHint | null {
  if (command.type !== 'play' || command.run !== table.run || !table.game) return null;
  return hintFor(table.game, table.run, command.card, hand.length);
}

/** Puts a card on its pile ahead of the host's word, unless the view has it already. */
function withPlay(table: MindTable, seat: SeatId, { run, pile, card, left }: PlayHint): MindTable {
  const { game, seats } = table;
  const cards = seats.find(({ id }) => id === seat)?.cards ?? 0;
  if (!game || run !== table.run || cards <= left) return table;
  if (game.faceDown.includes(pile) !== (card === null)) return table;
  if (card !== null && (pileOf(card) !== pile || game.moves.some((move) => move.card === card)))
    return table;
  const move: Move = { seat, pile, card, kind: 'played', atMs: game.moves.at(-1)?.atMs ?? 0 };
  const openHands = game.openHands?.map((hand) => ({
    ...hand,
    cards: hand.cards.filter((held) => held !== card),
  }));
  return {
    ...table,
    seats: seats.map((other) => (other.id === seat ? { ...other, cards: cards - 1 } : other)),
    game: {
      ...game,
      moves: withMoves(game.moves, [move], game.faceDown),
      ...(openHands && { openHands }),
    },
  };
}

const untimed = ({ game, ...table }: MindTable): MindTable => ({
  ...table,
  game: game && { ...game, moves: game.moves.map((move) => ({ ...move, atMs: 0 })) },
});

/** A view that confirms a hint adds only the card's time, which no screen shows during a run. */
export const looksTheSame = (before: MindTable, after: MindTable): boolean =>
  after.phase === 'playing' && dequal(untimed(before), untimed(after));

const unready = (table: MindTable): MindTable => ({
  ...table,
  seats: table.seats.map((seat) => ({ ...seat, ready: false })),
});

/** The seat's own presses and others' hints, laid over the host's last view. */
export function show(
  seen: MindSeen,
  { commands, hints }: { commands: MindCommand[]; hints: { seat: SeatId; play: PlayHint }[] },
  now: number,
): MindSeen {
  let { table, hand, me } = seen;
  const { phase, startAt, game, run } = table;
  // A finished game stays on show while the host is out of reach.
  if (phase === 'waiting')
    return { me, hand, table: unready({ ...table, phase: game?.outcome ?? phase }) };
  if (!game || (startAt === null && !table.settling)) return seen;
  if (startAt !== null) table = { ...table, phase: now < startAt ? 'countdown' : 'playing' };

  for (const command of commands) {
    if (command.type !== 'play' || command.run !== run) continue;
    hand = hand.filter((card) => card !== command.card);
    table = withPlay(table, me, hintFor(game, run, command.card, hand.length));
  }
  for (const { seat, play } of hints) {
    const isCredible = seat !== me && !hand.some((card) => card === play.card);
    if (isCredible) table = withPlay(table, seat, play);
  }
  if (!table.settling && commands.some((sent) => sent.type === 'stop' && sent.run === run)) {
    const pause = pauseOf('stop', me);
    table = unready({ ...table, phase: 'focus', startAt: null, settling: true, pause });
  }
  return { table, me, hand };
}
