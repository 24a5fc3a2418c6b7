import './seats.css';
import type { JSX } from 'preact';

/** A larger hand is told by its number alone. */
const MOST_BACKS = 4;

/** The cards that a seat holds. */
interface BacksProps {
  cards: number;
  /** One back with the number on it, where a fan has no room. */
  isStacked?: boolean;
}

export function Backs({ cards, isStacked }: BacksProps): JSX.Element {
  const backs = Math.min(cards, isStacked ? 1 : MOST_BACKS);
  return (
    <span class="seat-cards" style={{ '--backs': backs }}>
      {Array.from({ length: backs }, (_, index) => (
        <b key={index} style={{ '--index': index }}>
          {index === backs - 1 && (cards > 1 || isStacked) && cards}
        </b>
      ))}
    </span>
  );
}
