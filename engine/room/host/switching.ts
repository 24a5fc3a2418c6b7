import * as v from 'valibot';
import type { Io } from '../io';
import { dropAbsentWatchers } from './seats';
import { type Host, noteProgress, requireAck } from './state';

/** Opens another game's lobby, as it was last left, for the same seats. Not while a game is on. */
export function switchGame(host: Host, kind: string, io: Io): void {
  const { room, type } = host;
  const next = io.gameOfKind(kind);
  const lobby = type.saveLobby?.(host.state);
  if (!lobby || !next?.saveLobby || next === type) return;
  // It came with a save or a roster, unread.
  const kept = v.safeParse(next.savedSchema, room.lobbies[kind]);
  room.lobbies = { ...room.lobbies, [type.kind]: lobby };
  host.type = next;
  host.state = next.create();
  if (kept.success) next.restore(host, kept.output, io.random);
  host.gathering = null;
  dropAbsentWatchers(host);
  noteProgress(host);
  requireAck(host);
}
