import { Lightbulb } from 'lucide-preact';
import type { JSX } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import { type Tip, tipDue } from '../../../engine/games/mind/tips';
import { useServices } from '../../services';
import { seatOf } from '../../ui/words';
import { mindTable } from '../table';
import './tips.css';

/** Each fits two lines at 240 px, and none tells the secret. */
export const TIP_WORDS: Record<Tip, string> = {
  watching: 'You are watching. You get cards when a deal has room.',
  order: 'As a team, play from small to big. No turns, and no hints.',
  twoPiles: 'One pile goes up, the other down. No turns, and no hints.',
  vote: 'A star needs every hand up. It takes one card from each.',
  mistake: 'The skipped cards are put aside. The same level goes on.',
  thrown: 'Those cards are gone for free. The pile is as it was.',
  faceDown: 'These cards go face down. You see them as the level ends.',
  forgive: 'A slip? If all vote to forgive, the life comes back.',
  reward: 'You earned a reward. Some levels give a star, some a life.',
  closeCall: 'Two of you pressed together. A close call costs nothing.',
  newLevel: 'A fresh shuffle, and one card more. Play yours in order.',
  star: 'Stuck? Throw a star, and it takes one card from each.',
  stop: 'Anyone can press Stop to take a breath. It is always free.',
};

/** The share of the strip that holds both its lines. */
const READABLE = 0.85;

/** One line of help between runs. It has no control, so it can take no focus and no click. */
export function Tips(): JSX.Element {
  const { snapshot, settings, changeSettings } = useServices();
  const { me } = snapshot.value;
  const table = mindTable(snapshot.value.table);
  const seat = table && seatOf(table.seats, me);
  const tip = table && seat ? tipDue(table, seat, settings.value.seenTips) : null;

  const strip = useRef<HTMLParagraphElement>(null);

  // It counts as seen once it goes, so that a reload or a second window shows the same one.
  useLayoutEffect(() => {
    if (!tip || !strip.current) return;
    // In a short panel it may lie below the fold, and then it waits for a roomier pause.
    let wasInView = false;
    const observer = new IntersectionObserver(
      (entries) => {
        wasInView ||= entries.some(({ intersectionRatio }) => intersectionRatio >= READABLE);
      },
      { threshold: READABLE },
    );
    observer.observe(strip.current);
    return () => {
      observer.disconnect();
      if (wasInView) changeSettings({ seenTips: [...new Set([...settings.peek().seenTips, tip])] });
    };
  }, [tip]);

  return (
    <div aria-live="polite">
      {tip && (
        <p ref={strip} class="tip" data-tip={tip}>
          <Lightbulb />
          {TIP_WORDS[tip]}
        </p>
      )}
    </div>
  );
}
