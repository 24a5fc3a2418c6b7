interface Due {
  at: number;
  order: number;
  run: () => void;
}

const isBefore = (a: Due, b: Due) => a.at < b.at || (a.at === b.at && a.order < b.order);

/** True time, and a binary heap of what is due in it. */
export class Timeline {
  now = 0;
  private readonly heap: Due[] = [];
  private added = 0;

  after(delayMs: number, run: () => void) {
    const { heap } = this;
    const due = { at: this.now + Math.max(0, delayMs), order: this.added++, run };
    let index = heap.length;
    while (index > 0) {
      const parent = heap[(index - 1) >> 1] as Due;
      if (!isBefore(due, parent)) break;
      heap[index] = parent;
      index = (index - 1) >> 1;
    }
    heap[index] = due;
  }

  pass(ms: number) {
    const end = this.now + ms;
    for (let next = this.heap[0]; next && next.at <= end; next = this.heap[0]) {
      this.dropFirst();
      this.now = next.at;
      next.run();
    }
    this.now = end;
  }

  /** Passes time until `isMet`, and returns whether it was within `limitMs`. */
  until(isMet: () => boolean, limitMs: number) {
    const end = this.now + limitMs;
    while (!isMet()) {
      if (this.now >= end) return false;
      this.pass(50);
    }
    return true;
  }

  private dropFirst() {
    const { heap } = this;
    const last = heap.pop() as Due;
    if (heap.length === 0) return;
    let index = 0;
    for (let child = 1; child < heap.length; child = index * 2 + 1) {
      if (child + 1 < heap.length && isBefore(heap[child + 1] as Due, heap[child] as Due)) child++;
      if (!isBefore(heap[child] as Due, last)) break;
      heap[index] = heap[child] as Due;
      index = child;
    }
    heap[index] = last;
  }
}
