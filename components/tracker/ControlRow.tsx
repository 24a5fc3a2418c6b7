import type { JSX } from 'preact';
import type { TrackerAction } from '../../engine/games/tracker/schemas';
import { Token } from '../mind/pieces/Tokens';
import { Button } from '../ui/Button';
import type { Control } from './controls';

interface RowProps {
  controls: Control[];
  class?: string;
  size?: 'small';
  onAction(action: TrackerAction): void;
}

export function ControlRow({ controls, size, onAction, ...rest }: RowProps): JSX.Element {
  return (
    <div class={rest.class ?? 'tracker-row'}>
      {controls.map(({ label, type, kind, token, disabled }, place) => (
        <Button
          // By place, so that the focus stays when Count us in becomes Stop.
          key={place}
          kind={kind}
          size={size}
          icon={token && <Token kind={token} />}
          aria-disabled={disabled}
          onClick={() => onAction({ type })}
        >
          {label}
        </Button>
      ))}
    </div>
  );
}
