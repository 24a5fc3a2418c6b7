import { MIN_PLAYERS } from '../../engine/games/mind/rules/modes';
import { isOnPile, type LevelRecord } from '../../engine/games/mind/rules/moves';
import { rulesFor } from '../../engine/games/mind/rules/options';
import type { GameView, MindSeat, MindTable } from '../../engine/games/mind/view';
import type { RoomSeat, Table } from '../../engine/room/view';
import { playersOf } from '../room/seats';
import { faceDownWords, rulesWords } from '../tracker/words';
import {
  cardWords,
  closeCallWords,
  count,
  MODE_LABELS,
  nameOf,
  pauseWords,
  type Words,
  waitingWords,
  whoWords,
} from '../ui/words';
import type { Reveal } from './reveal';

export interface News extends Words {
  tone?: 'mistake' | 'close' | 'won' | 'lost';
}

export function lobbyNews(table: MindTable): News {
  if (table.warmup) return { title: 'Warming up', detail: 'It is played in the panel.' };
  const rules = rulesFor(table.options, Math.max(MIN_PLAYERS, playersOf(table).length));
  return { title: `In the lobby, for ${MODE_LABELS[rules.mode]}`, detail: rulesWords(rules) };
}

export function waitingNews(table: Table, seat: RoomSeat | undefined): News {
  return seat?.presence === 'away'
    ? { title: 'Your hand is closed', detail: 'Click Tacit’s toolbar button to open it.' }
    : { title: waitingWords(table), detail: 'The game is safe.' };
}

export function revealNews({ moves, turned, showsMistake }: Reveal): News {
  const detail = `${turned} of ${moves.length}`;
  return showsMistake
    ? { title: 'Out of order!', detail, tone: 'mistake' }
    : { title: 'Turning the pile over', detail };
}

function voteNews(players: MindSeat[]): News | null {
  const choosing = players.filter(({ choosing }) => choosing);
  if (choosing.length > 0) {
    return {
      title: 'A star is thrown',
      detail: `Waiting for ${whoWords(choosing)} to pick a pile.`,
    };
  }
  for (const [vote, wish] of [
    ['star', 'A star?'],
    ['forgive', 'Forgive that life?'],
  ] as const) {
    const [ayes, others] = [
      players.filter((seat) => seat[vote]),
      players.filter((seat) => !seat[vote]),
    ];
    if (ayes.length > 0 && others.length > 0) {
      return {
        title: wish,
        detail: `Yes from ${whoWords(ayes)}. Waiting for ${whoWords(others)}.`,
      };
    }
  }
  return null;
}

function playNews({ seats }: MindTable, game: GameView): News {
  const played = game.moves.filter(isOnPile);
  const last = played.at(-1);
  if (!last) return { title: 'Play when it feels right', detail: '' };
  const card =
    last.card === null ? `card ${played.length}, face down` : cardWords(last.card, game.rules.mode);
  const title = `${nameOf(seats, last.seat)} played ${card}`;
  const close = played.slice(-2).find(({ closeMs }) => closeMs !== undefined);
  return close ? { title, detail: closeCallWords(close), tone: 'close' } : { title, detail: '' };
}

function recapNews({ level, livesLost, reward }: LevelRecord, pause: Words | null): News {
  const cost = livesLost > 0 && `It cost ${count(livesLost, 'life', 'lives')}.`;
  const facts = [pause?.detail || cost, reward && `You earn a ${reward}.`];
  return { title: `Level ${level} complete`, detail: facts.filter(Boolean).join(' '), tone: 'won' };
}

/** The one thing worth a glance just now. */
export function gameNews(table: MindTable, game: GameView): News {
  const players = playersOf(table);
  const pause = pauseWords(table);
  const mistake = table.pause?.reason === 'mistake';
  const vote = voteNews(players);
  if (vote) return vote;
  if (game.outcome === 'won') return { title: 'You have won', detail: '', tone: 'won' };
  if (game.outcome) return { title: 'Out of lives', detail: pause?.detail ?? '', tone: 'lost' };
  if (table.settling) return { title: 'Waiting for cards on their way', detail: '' };
  if (table.phase === 'countdown')
    return { title: 'Breathe together', detail: faceDownWords(game) };
  if (table.phase === 'playing') return playNews(table, game);

  const record = game.levels.at(-1);
  if (pause && mistake) return { ...pause, tone: 'mistake' };
  if (record && game.moves.length === 0) return recapNews(record, pause);
  const unready = whoWords(players.filter(({ ready }) => !ready));
  return pause ?? { title: 'Look at your hand', detail: unready && `Waiting for ${unready}.` };
}
