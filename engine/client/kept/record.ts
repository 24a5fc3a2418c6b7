import { gameAt } from '../../games';
import { findMember, type KeptTable, timeAfter } from '../../kept/table';
import { seatKey, seatToken } from '../../room/identity';
import type { Table } from '../../room/view';
import type { Context } from '../context';
import type { Session } from '../state';
import { addToCopy, keptAt, keysOf } from './copies';
import { isTrusted } from './proofs';
import { followSettings } from './settings';
import type { Peer } from './state';

/** Each member writes their own entry: on coming, and on changing their name or character. */
function writeOwnEntry(session: Session, kept: KeptTable, context: Context): void {
  const { keeping, replica, code } = session;
  const { client, asSeat } = context;
  const own = replica.view?.table.seats.find(({ id }) => id === replica.view?.me);
  const writtenAs = JSON.stringify([own?.name, own?.colour]);
  if (!own || keeping.writtenAs === writtenAs) return;
  keeping.writtenAs = writtenAs;
  const { key } = keysOf(session, client);
  const earlier = kept.members.find((member) => member.key === key);
  const member = {
    key,
    at: timeAfter(earlier, asSeat.systemNow),
    name: own.name,
    colour: own.colour,
    seat: seatKey(seatToken(client.secret, code)),
    voucher: earlier?.voucher ?? null,
    hasLeft: false,
  };
  addToCopy(session, { members: [member] }, context);
}

/** Whoever hears a member leave writes it down, since a last part could be overtaken by the goodbye. */
export function recordLeaving(session: Session, peer: Peer, context: Context): void {
  const kept = keptAt(context.client, session.code);
  const member = kept && peer.proof && isTrusted(peer, kept) && findMember(kept, peer.proof.key);
  if (!member || member.key === keysOf(session, context.client).key) return;
  const at = timeAfter(member, context.asSeat.systemNow);
  addToCopy(session, { members: [{ ...member, at, hasLeft: true }] }, context);
}

/** A game that is forgiven and ends again replaces its first result. */
export function recordResult(
  session: Session,
  table: Table,
  kept: KeptTable,
  context: Context,
): void {
  const ended = gameAt(table).kept?.resultOf(table);
  const earlier = ended ? kept.results.find(({ id }) => id === ended.id) : undefined;
  if (!ended || (earlier?.score === ended.score && earlier.isWon === ended.isWon)) return;
  const result = { ...ended, kind: table.kind, at: timeAfter(earlier, context.asSeat.systemNow) };
  addToCopy(session, { results: [result], bests: [result] }, context);
}

/** Writes down what has happened at the table. The host does so for everyone, so it is written once. */
export function record(session: Session, context: Context): void {
  const { keeping, replica, hosting, code } = session;
  const [table, kept] = [replica.view?.table, keptAt(context.client, code)];
  const { seen } = keeping;
  if (!table || !kept || (seen?.table === table && seen.kept === kept)) return;
  keeping.seen = { table, kept };
  writeOwnEntry(session, kept, context);
  if (!hosting) return;
  recordResult(session, table, kept, context);
  followSettings(session, seen?.table ?? null, table, context);
}
