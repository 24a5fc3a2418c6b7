import type { JSX } from 'preact';
import type { AnyTable } from '../../../engine/games';
import { MODE_LABELS } from '../../ui/words';
import { scoreOf } from '../table';
import { Level } from './Level';

interface TitleProps {
  table: AnyTable;
  shownLevel?: number;
}

export function ScoreTitle({ table, shownLevel }: TitleProps): JSX.Element {
  const score = scoreOf(table);
  if (!score)
    return (
      <b class="scoreboard-title">{table.kind === 'tracker' ? 'Track real cards' : 'Tacit'}</b>
    );
  const { mode } = score.rules;
  const assisted = (table.kind === 'mind' ? table.game : table.tracker.notes)?.assisted;
  const tags = [mode !== 'classic' && MODE_LABELS[mode], assisted && 'Assisted'].filter(Boolean);
  return (
    <div class="scoreboard-title">
      <Level score={score} shown={shownLevel} />
      {tags.length > 0 && <span class="scoreboard-tags">{tags.join(' · ')}</span>}
    </div>
  );
}
