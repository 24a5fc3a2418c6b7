import type { JSX } from 'preact';
import type { Words } from './words';

export function StatusLine({ title, detail, tone }: Words & { tone?: string | null }): JSX.Element {
  return (
    <p class="status-line" role="status" data-tone={tone}>
      <b>{title}</b> <span class="status-detail">{detail}</span>
    </p>
  );
}
