import { useEffect } from 'preact/hooks';
import type { MindCommand } from '../../../engine/games/mind/commands';
import type { MindTable } from '../../../engine/games/mind/view';
import type { SeatId } from '../../../engine/room/view';
import { playersOf } from '../../room/seats';
import { useServices } from '../../services';
import { seatOf } from '../../ui/words';

/** The two share all but their ends of the screen, so a choice made elsewhere counts for both. */
export function commandToFollow(
  table: MindTable,
  firstSeat: SeatId | null,
  secondSeat: SeatId | null,
): MindCommand | null {
  const [first, second] = [firstSeat, secondSeat].map((id) => seatOf(playersOf(table), id));
  if (!first || !second) return null;
  const { run, warmup } = table;
  const hasPressed = (id: SeatId): boolean => !!warmup?.presses.some(({ seat }) => seat === id);
  if (hasPressed(first.id) && !hasPressed(second.id)) return { type: 'warmupPress', run };
  if (first.forgive !== second.forgive) return { type: 'forgive', run, agree: first.forgive };
  return first.next === second.next ? null : { type: first.next ?? 'stay', run };
}

export function useSecondPlayerFollows(): void {
  const { snapshot, secondPlayer } = useServices();
  const { table, me = null } = secondPlayer?.snapshot.value ?? {};
  const command = table?.kind === 'mind' ? commandToFollow(table, snapshot.value.me, me) : null;
  useEffect(() => {
    if (command) secondPlayer?.send(command);
  }, [JSON.stringify(command), table?.phase]);
}
