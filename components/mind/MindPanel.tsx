import type { JSX } from 'preact';
import type { MindTable } from '../../engine/games/mind/view';
import { t } from '../../messages';
import { PracticeEnd } from '../table/PracticeEnd';
import { Lobby } from './lobby/Lobby';
import { Board } from './panel/Board';
import { FarEnd } from './second-player/FarEnd';
import { useSecondPlayerFollows } from './second-player/follow';

export function MindPanel({ table }: { table: MindTable }): JSX.Element {
  useSecondPlayerFollows();
  if (table.game?.isPractice && table.game.outcome)
    return <PracticeEnd table={table} closing={t.practice.endDetail()} />;
  if (!table.game) return <Lobby table={table} />;
  return (
    <>
      <FarEnd />
      <Board table={table} game={table.game} />
    </>
  );
}
