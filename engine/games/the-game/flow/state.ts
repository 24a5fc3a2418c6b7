import { type Host, requireAck } from '../../../room/host/state';
import type { HandReport } from '../../../room/messages';
import type { SeatId } from '../../../room/view';
import type { Game } from '../rules/deal';
import type { Options } from '../rules/options';

/** A hand that a new host has dealt for the time being, and has shown to nobody. */
export interface Unreported {
  seat: SeatId;
  report: HandReport | null;
}

/** Its parts are replaced and never changed, so a save or a table can share them. */
export interface TheGameState {
  options: Options;
  /** Null in the lobby. */
  game: Game | null;
  unreported: Unreported[];
  playingAgain: SeatId[];
}

export type TheGameHost = Host<TheGameState>;

/** Nobody may draw while a card could still turn out to be in someone's hand. */
export const isGathering = ({ gathering }: TheGameHost): boolean =>
  gathering !== null && gathering.awaited.size > 0;

/** Begins a game, or with null goes to the lobby. */
export function enter(host: TheGameHost, game: Game | null): void {
  Object.assign(host.state, { game, unreported: [], playingAgain: [] });
  host.gathering = null;
  requireAck(host);
}

export const isUnderWay = ({ game }: TheGameState): boolean => game?.board.outcome === null;
