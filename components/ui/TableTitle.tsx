import type { JSX } from 'preact';
import type { AnyTable } from '../../engine/games';
import { Level } from './Level';
import { scoreOf } from './score';
import { MODE_LABELS } from './words';

interface TitleProps {
  table: AnyTable;
  shownLevel?: number;
}

export function TableTitle({ table, shownLevel }: TitleProps): JSX.Element {
  const score = scoreOf(table);
  if (!score)
    return <b class="tally-title">{table.kind === 'tracker' ? 'Track real cards' : 'Tacit'}</b>;
  const { mode } = score.rules;
  const assisted = (table.kind === 'mind' ? table.game : table.tracker.notes)?.assisted;
  const tags = [mode !== 'classic' && MODE_LABELS[mode], assisted && 'Assisted'].filter(Boolean);
  return (
    <div class="tally-title">
      <Level score={score} shown={shownLevel} />
      {tags.length > 0 && <span class="tally-tags">{tags.join(' · ')}</span>}
    </div>
  );
}
