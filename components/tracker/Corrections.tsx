import type { JSX } from 'preact';
import type { Options } from '../../engine/games/mind/rules/options';
import { FIGURES } from '../../engine/games/tracker/constants';
import { figureRange } from '../../engine/games/tracker/game';
import { t } from '../../messages';
import { FocusOptions } from '../mind/lobby/MoreOptions';
import { Button } from '../ui/Button';
import { Stepper } from '../ui/Stepper';
import type { GameProps } from './CardEntry';
import { FIGURE_LABELS } from './words';

export function Corrections({
  game,
  onAction,
  options,
}: GameProps & { options: Options }): JSX.Element {
  return (
    <div class="tracker-figures">
      {FIGURES.map((figure) => {
        const { value, min, max } = figureRange(game, figure);
        return (
          <Stepper
            key={figure}
            label={FIGURE_LABELS[figure]()}
            value={value}
            range={{ min, max, step: 1 }}
            onChange={(next) => onAction({ type: 'correct', figure, value: next })}
          />
        );
      })}
      <FocusOptions
        options={options}
        onChange={(patch) => onAction({ type: 'setOptions', options: patch })}
      />
      <div class="tracker-row">
        {game.notes.canForgive && !game.score.outcome && (
          <Button size="small" onClick={() => onAction({ type: 'forgive' })}>
            {t.tracker.forgive()}
          </Button>
        )}
        <Button size="small" onClick={() => onAction({ type: 'newGame' })}>
          {t.tracker.newGame()}
        </Button>
      </div>
    </div>
  );
}
