import type { Random } from '../../../random';
import type { Thought } from '../../../room/game-type';
import type { Skill } from '../../../room/skills';
import type { Seen } from '../../../room/view';
import type { TheGameCommand } from '../commands';
import { playsThisTurn } from '../rules/board';
import type { TheGameTable } from '../view';
import { chooseMove, markChanges, newPlayer, openingJump, type Player } from './choices';
import type { SeatView } from './seen';

export interface Bot {
  player: Player;
  /** The moment of the game that it last saw, and since when it has waited in it. */
  moment: string | null;
  since: number;
}

/** Slow enough for people to follow each card, and to mark a pile before the next. */
export const PACE_MS = {
  firstCard: 1600,
  nextCard: 1200,
  /** All four fit in before another bot's next card. */
  mark: 200,
  /** People have this long to talk over who starts. */
  leaveStartToPeople: 20_000,
  /** For each number that its opening would jump, so the bot with the best hand starts. */
  startPerJump: 50,
};

const IDLE: Thought<TheGameCommand> = { command: null, wakeAt: null };

export const newBot = (skill: Skill): Bot => ({ player: newPlayer(skill), moment: null, since: 0 });

/** Call whenever the seat's view changes, after each command, and at `wakeAt`. Changes `bot`. */
export function think(
  bot: Bot,
  { table, me, hand }: Seen<TheGameTable>,
  now: number,
  random: Random,
): Thought<TheGameCommand> {
  const { board, phase, seats } = table;
  const moment = board && `${board.id} ${phase} ${board.turn} ${board.moves}`;
  if (moment !== bot.moment) Object.assign(bot, { moment, since: now });
  const players = board?.players.map(({ seat }) => seat) ?? [];
  if (!board || me === null || !players.includes(me)) return IDLE;
  if (phase !== 'focus' && phase !== 'playing') return IDLE;

  const people = seats.filter(({ id, bot }) => !bot && players.includes(id)).map(({ id }) => id);
  const next = intention(bot.player, { board, hand, me, people }, random);
  if (!next) return IDLE;
  const dueAt = bot.since + next.afterMs;
  if (now < dueAt) return { command: null, wakeAt: dueAt };
  // Waiting anew keeps it from repeating a command that the view has yet to show.
  bot.since = now;
  return { command: next.choose(), wakeAt: now };
}

/** A move is chosen only when it is due, so that it heeds the marks made in the meantime. */
function intention(
  player: Player,
  view: SeatView,
  random: Random,
): { afterMs: number; choose(): TheGameCommand } | null {
  const { board, me, people } = view;
  if (board.active === me) {
    const afterMs = playsThisTurn(board).length > 0 ? PACE_MS.nextCard : PACE_MS.firstCard;
    return { afterMs, choose: () => chooseMove(player, view, random) };
  }
  const [mark] = markChanges(player, view);
  if (mark) return { afterMs: PACE_MS.mark, choose: () => mark };
  const hasPeople = people.length > 0;
  if (board.active !== null || (board.isPractice && hasPeople)) return null;
  const leastMs = hasPeople ? PACE_MS.leaveStartToPeople : PACE_MS.firstCard;
  return {
    afterMs: leastMs + PACE_MS.startPerJump * openingJump(view),
    choose: () => ({ type: 'goFirst' }),
  };
}
