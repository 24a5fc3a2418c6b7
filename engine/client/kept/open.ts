import { type Copy, findCopy } from '../../kept/stored';
import type { Context } from '../context';
import { openOrJoin } from '../open-or-join';
import { leave } from '../session';
import type { Intent } from '../snapshot';
import type { Session } from '../state';
import { latestSettings } from './settings';
import type { Keeping } from './state';

/** The table that was most recently chosen for the call whose address leads to this code. */
function linkedTo(copies: Copy[], code: string): Copy | undefined {
  const linkedAt = ({ table }: Copy): number =>
    table.calls.find(({ call }) => call === code)?.at ?? -1;
  return copies.filter((copy) => linkedAt(copy) >= 0).sort((a, b) => linkedAt(b) - linkedAt(a))[0];
}

/**
 * A member who asks for a kept table, by whatever way, opens it or joins whoever has. Returns
 * whether the code is that of a kept table.
 */
export function openKept(
  {
    type,
    name,
    code,
    broker,
  }: Pick<Extract<Intent, { type: 'join' | 'openOrJoin' }>, 'type' | 'name' | 'code' | 'broker'>,
  context: Context,
): boolean {
  const { client } = context;
  const { copies = [], removedFrom = [] } = client.kept ?? {};
  const copy = (type === 'openOrJoin' && linkedTo(copies, code)) || findCopy(copies, code);
  if (!copy) {
    if (removedFrom.includes(code)) client.problem = 'removed';
    return removedFrom.includes(code);
  }
  const kind = latestSettings(copy.table)?.kind ?? 'mind';
  openOrJoin(
    { type: 'openOrJoin', name, code: copy.code, broker: broker ?? copy.broker, kind },
    context,
  );
  return true;
}

export function reopenKept(
  session: Session,
  how: Pick<Keeping, 'isSecondTry'>,
  context: Context,
): void {
  const { view } = session.replica;
  const name = view?.table.seats.find(({ id }) => id === view.me)?.name ?? session.name;
  leave(session, context);
  openKept({ type: 'join', name, code: session.code, broker: session.broker }, context);
  if (context.client.session) Object.assign(context.client.session.keeping, how);
}
