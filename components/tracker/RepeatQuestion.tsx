import type { JSX } from 'preact';
import { Button } from '../ui/Button';

interface QuestionProps {
  /** What another household has just recorded. */
  recorded: string;
  onAnswer(counts: boolean): void;
}

/** It lies over the status, so that no button moves when it comes or goes. */
export function RepeatQuestion({ recorded, onAnswer }: QuestionProps): JSX.Element {
  return (
    <div class="tracker-question" data-guard="always">
      <p role="alert">
        <b>{recorded}</b> Should your press count too?
      </p>
      <div class="tracker-row">
        <Button size="small" kind="primary" onClick={() => onAnswer(false)}>
          No, drop it
        </Button>
        <Button size="small" onClick={() => onAnswer(true)}>
          Yes, count it
        </Button>
      </div>
    </div>
  );
}
