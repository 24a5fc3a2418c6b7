import type { Press } from '../../games/mind/referee/referee';
import { addPress, addStop, addVote, afterVote, type Run } from '../../games/mind/referee/run';
import { type Card, nextCard, pileOf } from '../../games/mind/rules/cards';
import { forgive, type Game, handOf, isFaceDown } from '../../games/mind/rules/game';
import type { SeatId } from '../../games/mind/rules/moves';
import { rulesFor } from '../../games/mind/rules/options';
import { blindSequel, canPlayOnBlind } from '../../games/mind/rules/score';
import type { PlayerCommand } from '../commands';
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
  command: PlayerCommand,
  at: number,
  step: Step,
): void {
  switch (command.type) {
    case 'play': {
      const press = { seat, card: command.card, at };
      if (at < 0 || !isPlayable(game, press, run.presses)) return;
      addPress(run, game, press);
      announce(host, game, run, press, step);
      return;
    }
    case 'stop':
      addStop(run, game, seat, at);
      return;
    case 'star':
      if (game.stars > 0) addVote(run, game, { seat, vote: command.vote, at });
      return;
    case 'missed':
      interrupt(host, 'silence', seat, step.random);
      return;
  }
}

function actInPause(host: Host, game: Game, seat: SeatId, command: PlayerCommand): void {
  if (command.type === 'discard') host.star?.set(seat, command.pile);
  else if (host.star) return;
  else if (command.type === 'ready') host.ready = withVote(host.ready, seat, command.ready);
  else if (command.type === 'star' && game.stars > 0)
    host.raised = afterVote(host.raised, seat, command.vote);
}

function actAfterGame(host: Host, game: Game, command: PlayerCommand, { random }: Step): void {
  if (command.type === 'playOnBlind' && canPlayOnBlind(game)) {
    startGame(host, blindSequel(game), random).assisted = game.assisted;
  } else if (command.type === 'playAgain') {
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

/** `sinceStart` is the command's stamp, counted from the start of the run or warm-up if there is one. */
export function applyPlayerAct(
  host: Host,
  seat: SeatId,
  command: PlayerCommand,
  sinceStart: number,
  step: Step,
): void {
  const { table, run, late, warmup } = host;
  const { game } = table;
  if (game && command.type === 'play' && command.run === late?.runId) {
    const press = { seat, card: command.card, at: 0 };
    if (isPlayable(game, press, late.presses)) {
      settleLate(host, game, [...late.presses, press], step.random);
    }
  } else if (command.run !== table.runId) {
    return;
  } else if (!game) {
    const counts = command.type === 'warmupPress' && sinceStart >= 0 && !warmup?.presses.has(seat);
    if (counts) warmup?.presses.set(seat, Math.round(sinceStart));
  } else if (run) {
    actInRun(host, game, run, seat, command, sinceStart, step);
  } else if (command.type === 'forgive') {
    voteToForgive(host, game, seat, command.agree, step);
  } else if (game.outcome) {
    actAfterGame(host, game, command, step);
  } else {
    actInPause(host, game, seat, command);
  }
}
