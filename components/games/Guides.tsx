import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { Guide as MindGuide } from '../mind/guide/Guide';
import { useServices } from '../services';
import { Guide as TheGameGuide } from '../the-game/guide/Guide';
import { GameChoice } from './GameChoice';

/** How to play this table's game, or at home either game. */
export function Guides(): JSX.Element {
  const { table } = useServices().snapshot.value;
  const [chosen, choose] = useState('mind');
  return (
    <>
      {!table && <GameChoice value={chosen} onChange={choose} />}
      {(table?.kind ?? chosen) === 'the-game' ? <TheGameGuide /> : <MindGuide />}
    </>
  );
}
