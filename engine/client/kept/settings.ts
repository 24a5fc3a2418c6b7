import { dequal } from 'dequal/lite';
import * as v from 'valibot';
import { GAMES, type GameKind, gameAt } from '../../games';
import { type KeptTable, timeAfter } from '../../kept/table';
import type { Command, RoomCommand } from '../../room/commands';
import { submit } from '../../room/replica';
import type { Table } from '../../room/view';
import type { Context } from '../context';
import type { Session } from '../state';
import { addToCopy, keptAt } from './copies';

const optionsOf = (table: Table): string | undefined =>
  JSON.stringify(gameAt(table).kept?.optionsOf(table));

const isPlayable = (kind: string): kind is GameKind =>
  Object.entries(GAMES).some(([name, game]) => name === kind && game.kept);

/** Another member's newer Tacit may have a game that this one lacks. */
export const latestSettings = (
  kept: KeptTable | null,
): (KeptTable['settings'][number] & { kind: GameKind }) | undefined =>
  kept?.settings.flatMap(({ kind, ...rest }) => (isPlayable(kind) ? { kind, ...rest } : []))[0];

const jsonSchema = v.fallback(v.pipe(v.string(), v.parseJson()), null);

/** Stores a choice that the host has just made. What a room merely starts with is no choice. */
function storeChoice(session: Session, before: Table | null, table: Table, context: Context): void {
  const settings = keptAt(context.client, session.code)?.settings ?? [];
  const { kind } = table;
  const [latest, shown] = [settings[0], optionsOf(table)];
  const isSwitch = before !== null && before.kind !== kind;
  const isChosen = isSwitch || (before !== null && optionsOf(before) !== shown);
  if (!shown || (latest && !isChosen)) return;
  const options = (isSwitch && settings.find((it) => it.kind === kind)?.options) || shown;
  if (latest?.kind === kind && latest.options === options) return;
  const at = timeAfter(latest, context.asSeat.systemNow);
  addToCopy(session, { settings: [{ kind, at, options }] }, context);
}

/** Gives a lobby the newest settings, which a member who has just come may have brought. */
function applyLatest(session: Session, table: Table, context: Context): void {
  const { keeping, replica } = session;
  const latest = latestSettings(keptAt(context.client, session.code));
  if (!latest || table.phase !== 'lobby' || dequal(keeping.applied, latest)) return;
  const send = (command: Command | RoomCommand): boolean =>
    submit(replica, command, context.now, context.asSeat);
  if (latest.kind !== table.kind) {
    send({ type: 'switchGame', kind: latest.kind });
    return;
  }
  const command = { type: 'setOptions', options: v.parse(jsonSchema, latest.options) };
  const isWanted =
    latest.options !== optionsOf(table) && v.is(gameAt(table).commandSchema, command);
  if (!isWanted || send(command)) keeping.applied = latest;
}

export function followSettings(
  session: Session,
  before: Table | null,
  table: Table,
  context: Context,
): void {
  storeChoice(session, before, table, context);
  applyLatest(session, table, context);
}
