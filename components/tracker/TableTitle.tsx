import type { JSX } from 'preact';
import type { PublicView } from '../../engine/room/view';
import { Level } from '../ui/Level';
import { MODE_LABELS } from '../ui/words';

export function TableTitle({ table: { game, tracker } }: { table: PublicView }): JSX.Element {
  const score = game ?? tracker?.score;
  if (!score) return <b class="tally-title">{tracker ? 'Track real cards' : 'Tacit'}</b>;
  const { mode } = score.rules;
  const assisted = (game ?? tracker?.notes)?.assisted;
  const tags = [mode !== 'classic' && MODE_LABELS[mode], assisted && 'Assisted'].filter(Boolean);
  return (
    <div class="tally-title">
      <Level score={score} />
      {tags.length > 0 && <span class="tally-tags">{tags.join(' · ')}</span>}
    </div>
  );
}
