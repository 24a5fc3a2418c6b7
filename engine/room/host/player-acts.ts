import { type Card, nextCard, pileOf } from '../../rules/cards';
import { forgive, type Game, handOf, isFaceDown } from '../../rules/game';
import type { SeatId } from '../../rules/moves';
import { rulesFor } from '../../rules/options';
import { blindSequel, canPlayOnBlind } from '../../rules/score';
import type { Press } from '../../timing/referee';
import { addPress, addStop, addVote, afterVote, type Run } from '../../timing/run';
import type { PlayerAct } from '../acts';
import type { Hint } from '../messages';
import type { Step } from '../step';
import { dealLevel, seatWatchers, startGame } from './deals';
import { interrupt, settleLate } from './runs';
import { type Host, isUnanimous, pauseFor, playersOf, withVote } from './state';

/** A seat's cards, less those that it has pressed. */
export const unpressed = (game: Game, seat: SeatId, presses: readonly Press[]): Card[] =>
  handOf(game, seat).filter((card) => !presses.some((press) => press.card === card));

const isPlayable = (game: Game, { seat, card }: Press, presses: readonly Press[]): boolean =>
  nextCard(unpressed(game, seat, presses), pileOf(card)) === card;

/** Hints go ahead of the views, which are larger and sent only once. */
function announce(host: Host, game: Game, run: Run, { seat, card }: Press, step: Step): void {
  const pile = pileOf(card);
  const hint: Hint = {
    type: 'hint',
    run: host.table.runId,
    seat,
    pile,
    card: isFaceDown(game, pile) ? null : card,
    left: unpressed(game, seat, run.presses).length,
  };
  for (const [id, { link, remote }] of host.contacts) {
    if (remote && id !== seat) step.send(link, hint, true);
  }
}

/** `at` counts from the run's start. */
function actInRun(
  host: Host,
  game: Game,
  run: Run,
  seat: SeatId,
  act: PlayerAct,
  at: number,
  step: Step,
): void {
  switch (act.type) {
    case 'play': {
      const press = { seat, card: act.card, at };
      if (at < 0 || !isPlayable(game, press, run.presses)) return;
      addPress(run, game, press);
      announce(host, game, run, press, step);
      return;
    }
    case 'stop':
      addStop(run, game, seat, at);
      return;
    case 'star':
      if (game.stars > 0) addVote(run, game, { seat, vote: act.vote, at });
      return;
    case 'lapse':
      interrupt(host, 'silence', seat, step.random);
      return;
  }
}

function actInPause(host: Host, game: Game, seat: SeatId, act: PlayerAct): void {
  if (act.type === 'discard') host.star?.set(seat, act.pile);
  else if (host.star) return;
  else if (act.type === 'ready') host.ready = withVote(host.ready, seat, act.ready);
  else if (act.type === 'star' && game.stars > 0)
    host.raised = afterVote(host.raised, seat, act.vote);
}

function actAfterGame(host: Host, game: Game, act: PlayerAct, { random }: Step): void {
  if (act.type === 'playOnBlind' && canPlayOnBlind(game)) {
    startGame(host, blindSequel(game), random).assisted = game.assisted;
  } else if (act.type === 'playAgain') {
    seatWatchers(host, null);
    startGame(host, rulesFor(host.table.options, playersOf(host).length), random);
  }
}

function voteToForgive(host: Host, game: Game, seat: SeatId, agrees: boolean, step: Step): void {
  if (!game.forgivable || host.star) return;
  host.forgiving = withVote(host.forgiving, seat, agrees);
  if (!isUnanimous(host, host.forgiving)) return;
  const wasLost = game.outcome === 'lost';
  host.forgiving = [];
  forgive(game);
  if (wasLost && !game.outcome) dealLevel(host, game, step.random);
  pauseFor(host, 'forgiven');
}

/** `sinceStart` is the act's stamp, counted from the start of the run or warm-up if there is one. */
export function applyPlayerAct(
  host: Host,
  seat: SeatId,
  act: PlayerAct,
  sinceStart: number,
  step: Step,
): void {
  const { table, run, late, warmup } = host;
  const { game } = table;
  if (game && act.type === 'play' && act.run === late?.runId) {
    const press = { seat, card: act.card, at: 0 };
    if (isPlayable(game, press, late.presses)) {
      settleLate(host, game, [...late.presses, press], step.random);
    }
  } else if (act.run !== table.runId) {
    return;
  } else if (!game) {
    const counts = act.type === 'warmupPress' && sinceStart >= 0 && !warmup?.presses.has(seat);
    if (counts) warmup?.presses.set(seat, Math.round(sinceStart));
  } else if (run) {
    actInRun(host, game, run, seat, act, sinceStart, step);
  } else if (act.type === 'forgive') {
    voteToForgive(host, game, seat, act.agree, step);
  } else if (game.outcome) {
    actAfterGame(host, game, act, step);
  } else {
    actInPause(host, game, seat, act);
  }
}
