import './seats.css';
import type { JSX } from 'preact';

/** A larger hand is told by its number alone. */
const MOST_BACKS = 4;

/** The cards that a seat holds. */
export function Backs({ cards }: { cards: number }): JSX.Element {
  const backs = Math.min(cards, MOST_BACKS);
  return (
    <span class="seat-cards" style={{ '--backs': backs }}>
      {Array.from({ length: backs }, (_, index) => (
        <b key={index} style={{ '--index': index }}>
          {index === backs - 1 && cards > 1 && cards}
        </b>
      ))}
    </span>
  );
}
