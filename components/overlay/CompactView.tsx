import type { JSX } from 'preact';
import type { AnyTable } from '../../engine/games';
import { t } from '../../messages';
import { compactGameAt } from '../games/compact';
import { Button } from '../ui/Button';
import type { CompactProps } from './props';

/** Any table, as a screen without the hand shows it. */
export function CompactView(props: CompactProps<AnyTable>): JSX.Element {
  const { Compact } = compactGameAt(props.table);
  return (
    <>
      <Compact {...props} />
      {props.snapshot.canTakeOver && (
        <Button kind="primary" onClick={() => props.services.send({ type: 'takeOver' })}>
          {t.room.takeOver()}
        </Button>
      )}
    </>
  );
}
