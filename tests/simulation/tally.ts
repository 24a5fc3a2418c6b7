/** What happened over many games, to show that the checks had something to check. */
export class Tally {
  readonly counts = new Map<string, number>();
  /** For each measure, how often each whole number of milliseconds came up. */
  private readonly measures = new Map<string, number[]>();

  onCount: (what: string) => void = () => {};

  count(what: string, howMany = 1) {
    this.onCount(what);
    this.counts.set(what, (this.counts.get(what) ?? 0) + howMany);
  }

  measure(what: string, ms: number) {
    const bins = this.measures.get(what) ?? [];
    bins[Math.round(ms)] = (bins[Math.round(ms)] ?? 0) + 1;
    this.measures.set(what, bins);
  }

  toString() {
    const counts = [...this.counts].map(([what, count]) => `${what}: ${count}`);
    const measures = [...this.measures].map(([what, bins]) => {
      const total = bins.reduce((sum, count) => sum + count, 0);
      const reaching = (share: number) => {
        let sum = 0;
        return bins.findIndex((count = 0) => {
          sum += count;
          return sum >= share * total;
        });
      };
      return `${what} (ms): p50 ${reaching(0.5)}, p99 ${reaching(0.99)}, most ${reaching(1)} of ${total}`;
    });
    return [...counts.sort(), ...measures.sort()].join('\n');
  }
}
