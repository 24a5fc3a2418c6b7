import type { JSX } from 'preact';
import { t } from '../../messages';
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
        <b>{recorded}</b> {t.tracker.countToo()}
      </p>
      <div class="tracker-row">
        <Button size="small" kind="primary" onClick={() => onAnswer(false)}>
          {t.tracker.dropIt()}
        </Button>
        <Button size="small" onClick={() => onAnswer(true)}>
          {t.tracker.countIt()}
        </Button>
      </div>
    </div>
  );
}
