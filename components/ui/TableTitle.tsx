import type { JSX } from 'preact';
import type { PublicView } from '../../engine/room/view';
import { Level } from './Level';
import { MODE_LABELS } from './words';

interface TitleProps {
  table: PublicView;
  shownLevel?: number;
}

export function TableTitle({ table: { game, tracker }, shownLevel }: TitleProps): JSX.Element {
  const score = game ?? tracker?.score;
  if (!score) return <b class="tally-title">{tracker ? 'Track real cards' : 'Tacit'}</b>;
  const { mode } = score.rules;
  const assisted = (game ?? tracker?.notes)?.assisted;
  const tags = [mode !== 'classic' && MODE_LABELS[mode], assisted && 'Assisted'].filter(Boolean);
  return (
    <div class="tally-title">
      <Level score={score} shown={shownLevel} />
      {tags.length > 0 && <span class="tally-tags">{tags.join(' · ')}</span>}
    </div>
  );
}
