import type { JSX } from 'preact';
import { FIRST_TOPS, isRising, type Pile } from '../../../engine/games/the-game/rules/piles';
import { CardFace } from '../../ui/CardFace';

interface PileCardProps {
  pile: Pile;
  card: number;
  small?: boolean;
  class?: string;
}

/** A card on a pile, pointing the pile's way. The number that a pile starts from is printed on the felt. */
export function PileCard({ pile, ...face }: PileCardProps): JSX.Element {
  return (
    <CardFace
      {...face}
      arrow={isRising(pile) ? 'up' : 'down'}
      slot={face.card === FIRST_TOPS[pile]}
    />
  );
}
