import { type Bot, newBot, think } from '../engine/games/mind/bots/bot';
import type { Skill } from '../engine/games/mind/bots/skills';
import type { Game } from '../engine/games/mind/rules/game';
import { DEFAULT_OPTIONS, type Options } from '../engine/games/mind/rules/options';
import { advanceHost, hearGuest } from '../engine/room/host/host';
import { applyHostAct } from '../engine/room/host/host-commands';
import { foundTable } from '../engine/room/host/origins';
import { addBot, connectSeat } from '../engine/room/host/roster';
import type { Host } from '../engine/room/host/state';
import type { Message, Report, ViewMessage } from '../engine/room/messages';
import type { Step } from '../engine/room/step';
import { seeded } from '../tests/simulation/seeded';

interface Player {
  bot: Bot;
  view: ViewMessage | null;
  wakeAt: number;
}

export interface Played {
  game: Game;
  /** Pauses and countdowns included. */
  elapsedMs: number;
  pauses: number;
}

const LONGEST_GAME_MS = 3 * 3_600_000;

function seatBots(players: number, skill: Skill, step: Step): Host {
  const host = foundTable('Host', 'token', null, step.random);
  while (host.table.seats.length < players) addBot(host, skill);
  for (const seat of host.table.seats) {
    seat.bot = skill;
    connectSeat(host, seat, { link: seat.id, remote: null }, step);
  }
  return host;
}

/**
 * Plays one game on the product's host machine, over links with no delay. For speed, time jumps
 * over the pings that no verdict or countdown is waiting for.
 */
export function playGame(options: Options, players: number, skill: Skill, seed: number): Played {
  const sent: [number, Message][] = [];
  const random = seeded(seed);
  const step: Step = {
    now: 0,
    random,
    send: (link, message) => sent.push([link, message]),
    close() {},
  };
  const host = seatBots(players, skill, step);
  applyHostAct(host, { type: 'setOptions', options }, step);
  applyHostAct(host, { type: 'start' }, step);
  const seats = host.table.seats.map(
    (): Player => ({ bot: newBot(skill, random), view: null, wakeAt: Infinity }),
  );
  const report = (link: number, view: ViewMessage, body: Partial<Report>): void =>
    hearGuest(host, link, { type: 'report', after: view.acked, commands: [], ...body }, step);

  for (;;) {
    const { now } = step;
    const hostWakeAt = advanceHost(host, step);
    const { game, runId } = host.table;
    if (game?.outcome) return { game, elapsedMs: now, pauses: runId };

    const messages = sent.splice(0);
    for (const [link, message] of messages) {
      const seat = seats[link];
      if (seat && message.type === 'view') Object.assign(seat, { view: message, wakeAt: now });
      if (!seat?.view || message.type !== 'ping') continue;
      const pong = {
        echo: message.at,
        heardAt: now,
        heldMs: 0,
        seen: seat.view.seq,
        present: true,
      };
      report(link, seat.view, { pong });
    }
    for (const [link, seat] of seats.entries()) {
      if (!seat.view || seat.wakeAt > now) continue;
      const { command, wakeAt } = think(seat.bot, seat.view, now, random);
      seat.wakeAt = wakeAt ?? Infinity;
      if (command) report(link, seat.view, { commands: [{ command, at: now }] });
    }
    if (host.changed || messages.length > 0) continue;

    const { run } = host;
    const startAt = run && run.startAt > now ? run.startAt : Infinity;
    const botsWakeAt = Math.min(startAt, ...seats.map(({ wakeAt }) => wakeAt));
    const isAwaited = run ? run.ending !== null : botsWakeAt === Infinity;
    step.now = isAwaited ? Math.min(hostWakeAt, botsWakeAt) : botsWakeAt;
    // A guest turns its own countdown into play. Here the host says so.
    host.changed = step.now === startAt;
    if (step.now > LONGEST_GAME_MS) throw new Error(`The game with seed ${seed} is stuck`);
  }
}

export interface Figures {
  winRate: number;
  /** The mean length of the games won. NaN if none was. */
  minutes: number;
}

/** Bots ready at once. People sigh, laugh and look at their cards. */
const TALK_MS = 15_000;

const mean = (values: readonly number[]): number =>
  values.reduce((sum, value) => sum + value, 0) / values.length;

export function measure(
  options: Partial<Options>,
  players: number,
  skill: Skill,
  games: number,
): Figures {
  const played = Array.from({ length: games }, (_, seed) =>
    playGame({ ...DEFAULT_OPTIONS, ...options }, players, skill, seed),
  );
  const won = played.filter(({ game }) => game.outcome === 'won');
  return {
    winRate: won.length / games,
    minutes: mean(won.map(({ elapsedMs, pauses }) => elapsedMs + pauses * TALK_MS)) / 60_000,
  };
}
