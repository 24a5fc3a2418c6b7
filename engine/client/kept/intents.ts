import { cleanTableName, EMPTY_TABLE, timeAfter } from '../../kept/table';
import type { Context } from '../context';
import { leave } from '../session';
import type { Intent, KeptIntent } from '../snapshot';
import type { Session } from '../state';
import { hostPeerOf } from './as-guest';
import { addToCopy, canKeepMore, forgetCopy, keptAt, keysOf } from './copies';
import { recordResult } from './record';

const KEPT_INTENTS: KeptIntent['type'][] = [
  'keep',
  'letHostIn',
  'linkCall',
  'removeMember',
  'leaveKept',
];

export const isKeptIntent = (intent: Intent): intent is KeptIntent =>
  KEPT_INTENTS.some((type) => type === intent.type);

function letHostIn(session: Session): void {
  const peer = hostPeerOf(session);
  if (peer) peer.isLetIn = true;
}

function linkCall(session: Session, call: string, context: Context): void {
  addToCopy(session, { calls: [{ call, at: Math.round(context.asSeat.systemNow) }] }, context);
}

/** Keeps the table, or renames one that is kept. */
function keep(session: Session, typed: string, context: Context): void {
  const { client, asSeat } = context;
  const [kept, name] = [keptAt(client, session.code), cleanTableName(typed)];
  const table = session.replica.view?.table;
  if (!table || !name || !(kept || canKeepMore(client))) return;
  addToCopy(
    session,
    { names: [{ name, at: timeAfter(kept?.names[0], asSeat.systemNow) }] },
    context,
  );
  if (kept) return;
  // Until it is kept, only a call's table has newcomers wait.
  if (session.replica.roster?.needsAdmission) linkCall(session, session.code, context);
  recordResult(session, table, EMPTY_TABLE, context);
  letHostIn(session);
}

export function hearKeptIntent(intent: KeptIntent, context: Context): void {
  const { client, asSeat } = context;
  const { session } = client;
  if (intent.type === 'leaveKept') {
    if (session?.code === intent.code) leave(session, context, { forGood: true });
    forgetCopy(intent.code, 'left', context);
    return;
  }
  if (!session) return;
  if (intent.type === 'keep') keep(session, intent.name, context);
  const kept = keptAt(client, session.code);
  if (!kept) return;
  const at = Math.round(asSeat.systemNow);
  if (intent.type === 'letHostIn') letHostIn(session);
  if (intent.type === 'linkCall') linkCall(session, intent.call, context);
  if (
    intent.type === 'removeMember' &&
    session.hosting &&
    intent.key !== keysOf(session, client).key
  )
    addToCopy(session, { removed: [{ key: intent.key, at }] }, context);
}
