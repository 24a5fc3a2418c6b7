function percentile(samples: number[], share: number): number {
  const sorted = samples.toSorted((a, b) => a - b);
  const value = sorted[Math.min(sorted.length - 1, Math.floor(sorted.length * share))];
  if (value === undefined) throw new Error('Nothing was measured');
  return value;
}

export const p95 = (samples: number[]) => percentile(samples, 0.95);
export const median = (samples: number[]) => percentile(samples, 0.5);

export interface Figure {
  name: string;
  value: number;
  unit: string;
  samples?: number;
  /** At most this. */
  target?: number;
}

/** Prints each figure as it is measured, as a row of a Markdown table. */
export function report(figure: Figure): void {
  const { name, value, unit, samples, target } = figure;
  const verdict =
    target === undefined ? '' : `${target} ${unit}: ${value <= target ? 'met' : 'MISSED'}`;
  console.log(`| ${name} | ${Number(value.toFixed(1))} ${unit} | ${samples ?? ''} | ${verdict} |`);
}

export function reportTimes(
  name: string,
  samples: number[],
  targets: { p50?: number; p95?: number },
) {
  const common = { unit: 'ms', samples: samples.length };
  report({ name: `${name}, p50`, value: median(samples), target: targets.p50, ...common });
  report({
    name: `${name}, p95`,
    value: p95(samples),
    target: targets.p95,
    ...common,
  });
}

export function reportCpu(name: string, shares: Record<string, number>, target?: number): void {
  for (const [type, value] of Object.entries(shares))
    report({ name: `${name}: ${type}`, value, unit: '%' });
  const value = Object.values(shares).reduce((sum, share) => sum + share);
  report({ name: `${name}: whole browser`, value, unit: '%', target });
}
