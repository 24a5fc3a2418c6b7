import type { JSX } from 'preact';
import { MAX_LIVES, MAX_STARS, type Reward } from '../../../engine/games/mind/rules/modes';
import { t } from '../../../messages';
import { classes } from '../../ui/classes';

/** Each is drawn in a lit half and a shaded half, which fall apart when it is spent. */
export const TOKEN_HALVES: Record<Reward, [string, string]> = {
  life: [
    'M12 21C6 16.5 2.5 13 2.5 8.8A5 5 0 0 1 12 6.6',
    'M12 21c6-4.5 9.5-8 9.5-12.2A5 5 0 0 0 12 6.6',
  ],
  star: ['M12 2.5 9 9l-6.8.9 5 4.7L6 21.3l6-3.3', 'M12 2.5 15 9l6.8.9-5 4.7 1.2 6.7-6-3.3'],
};

/** One life or star, as a picture only. Its size is the CSS `--token-size`. */
export function Token({ kind, empty }: { kind: Reward; empty?: boolean }): JSX.Element {
  const [lit, shaded] = TOKEN_HALVES[kind];
  return (
    <svg class={classes('token', kind, empty && 'empty')} viewBox="0 0 24 24" aria-hidden="true">
      <path class="token-slot" d={lit + shaded} />
      <path class="token-half" d={lit} />
      <path class="token-half" d={shaded} />
    </svg>
  );
}

/** A life lost. Its size is the CSS `--token-size`. */
export function BrokenLife(): JSX.Element {
  return (
    <svg class="token life broken" viewBox="0 0 24 24" aria-hidden="true">
      {TOKEN_HALVES.life.map((half) => (
        <path key={half} class="token-half" d={`${half}l-2 4.4 4 3-2.5 3.5z`} />
      ))}
    </svg>
  );
}

interface TokensProps {
  value: number;
  /** How many to draw, where a reveal has yet to show what became of them. */
  shown?: number | undefined;
}

const ROWS = {
  life: { testId: 'lives', label: t.common.lives, cap: MAX_LIVES },
  star: { testId: 'stars', label: t.common.stars, cap: MAX_STARS },
};

function TokenRow({ kind, value, shown = value }: TokensProps & { kind: Reward }): JSX.Element {
  const { testId, label, cap } = ROWS[kind];
  return (
    <span
      class="tokens"
      role="img"
      aria-label={label({ count: shown })}
      data-testid={testId}
      data-value={value}
      data-shown={shown}
    >
      {Array.from({ length: cap }, (_, slot) => (
        <Token key={slot} kind={kind} empty={slot >= shown} />
      ))}
    </span>
  );
}

export const Lives = (props: TokensProps): JSX.Element => <TokenRow kind="life" {...props} />;

export const Stars = (props: TokensProps): JSX.Element => <TokenRow kind="star" {...props} />;
