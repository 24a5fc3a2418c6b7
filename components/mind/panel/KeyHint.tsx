import type { JSX } from 'preact';
import { MODES } from '../../../engine/games/mind/rules/modes';
import { t } from '../../../messages';
import { KeyLine } from '../../table/KeyLine';
import type { BoardProps } from './props';

export function KeyHint({ table, game, controls }: BoardProps): JSX.Element {
  if (table.phase === 'playing') return <KeyLine />;
  const running = controls.main === 'play';
  const arrows = running && MODES[game.rules.mode].piles.length > 1;
  return (
    <KeyLine>
      {arrows ? t.panel.keysPlay() : running ? t.panel.keyPlay() : t.panel.keyReady()}
      {running && t.panel.keyStop()}
      {t.panel.keyStar()}
    </KeyLine>
  );
}
