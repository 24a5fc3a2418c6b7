import type { Random } from '../../../random';
import type { Skill } from '../../../room/skills';
import type { TheGameCommand } from '../commands';
import { cardsOwed, playsThisTurn, topsOf } from '../rules/board';
import { jumpOf, PILES, placementsOf } from '../rules/piles';
import { lessonFor } from '../rules/practice';
import type { Mark } from '../view';
import { bestEnding } from './ending';
import { marksFor } from './marks';
import { planTurn } from './search';
import { recall, type SeatView, situationOf } from './seen';
import type { Step } from './situation';
import { TRAITS } from './skills';
import { DRAWING, ENDING } from './weights';

/** What a bot keeps between the cards of a turn. It can do without, as after a reload. */
export interface Player {
  skill: Skill;
  /** The rest of its turn, which holds for as long as the board is as `expects` describes. */
  plan: { expects: string; steps: Step[] } | null;
  /** People's marks that it has played over this turn. They were meant for the card now covered. */
  covered: { turn: string; marks: Mark[] };
}

export const newPlayer = (skill: Skill): Player => ({
  skill,
  plan: null,
  covered: { turn: '', marks: [] },
});

const isSameMark = (a: Mark, b: Mark): boolean =>
  a.seat === b.seat && a.pile === b.pile && a.strength === b.strength;

/** The next thing to do in the bot's own turn. Changes `player`. */
export function chooseMove(player: Player, view: SeatView, random: Random): TheGameCommand {
  const { board, people } = view;
  if (board.isPractice) return followLesson(view);
  const { turn, moves } = board;

  const thisTurn = `${board.id} ${turn}`;
  const covered = player.covered.turn === thisTurn ? player.covered.marks : [];
  const standing = (): Mark[] =>
    board.marks.filter((mark) => !player.covered.marks.some((old) => isSameMark(old, mark)));
  const describe = (count: number): string => JSON.stringify([thisTurn, count, standing()]);
  player.covered = {
    turn: thisTurn,
    marks: covered.filter((old) => board.marks.some((mark) => isSameMark(old, mark))),
  };

  const steps =
    player.plan?.expects === describe(moves)
      ? player.plan.steps
      : bestSteps(player.skill, view, standing(), random);
  const latest = playsThisTurn(board).at(-1);
  if (latest && steps.length < cardsOwed(board) && couldHaveFinished(player.skill, view)) {
    return { type: 'takeBack', turn, card: latest.card };
  }
  const [step, ...rest] = steps;
  if (!step) return { type: cardsOwed(board) > 0 ? 'endGame' : 'endTurn', turn };

  const pile = PILES[step.pile];
  player.covered.marks.push(
    ...standing().filter((mark) => mark.pile === pile && people.includes(mark.seat)),
  );
  player.plan = { expects: describe(moves + 1), steps: rest };
  return { type: 'place', turn, card: step.card, pile };
}

function bestSteps(skill: Skill, view: SeatView, marks: readonly Mark[], random: Random): Step[] {
  const { memory, width, looksAhead } = TRAITS[skill];
  const situation = situationOf(view, memory, marks);
  const isEnding = situation.drawPile === 0;
  const plans = planTurn(situation, isEnding ? ENDING : DRAWING, width);
  return (isEnding && looksAhead ? bestEnding(situation, plans, random) : plans[0])?.steps ?? [];
}

/** A hand taken over in mid-turn may be stuck only because of how the turn began. */
function couldHaveFinished(skill: Skill, view: SeatView): boolean {
  const { board, hand } = view;
  const start = { ...board, plays: board.plays.filter(({ turn }) => turn !== board.turn) };
  const whole = [...hand, ...playsThisTurn(board).map(({ card }) => card)];
  const situation = situationOf({ ...view, board: start, hand: whole }, TRAITS[skill].memory, []);
  return planTurn(situation, DRAWING, 1).some(({ steps }) => steps.length >= situation.owed);
}

function followLesson({ board, me, hand }: SeatView): TheGameCommand {
  const { turn } = board;
  const lesson = lessonFor(board, me, hand);
  if ('card' in lesson) return { type: 'place', turn, card: lesson.card, pile: lesson.pile };
  return { type: lesson.name === 'stuck' ? 'endGame' : 'endTurn', turn };
}

/** The commands that would make the bot's marks true to its hand again. */
export function markChanges({ skill }: Player, view: SeatView): TheGameCommand[] {
  const { board, me } = view;
  if (board.isPractice) return [];
  const strengths = marksFor(recall(view, TRAITS[skill].memory));
  return PILES.flatMap((pile, index) => {
    const strength = strengths[index] ?? 0;
    const shown = board.marks.find((mark) => mark.seat === me && mark.pile === pile)?.strength ?? 0;
    return strength === shown ? [] : [{ type: 'mark', pile, strength }];
  });
}

/** The two smallest jumps that the hand could open with, added up. */
export function openingJump({ board, hand }: SeatView): number {
  const tops = topsOf(board);
  const [first, ...rest] = placementsOf(tops, hand);
  const second = rest.find(({ card }) => card !== first?.card);
  return first && second ? jumpOf(tops, first) + jumpOf(tops, second) : 0;
}
