/** Lower-case letters and digits alone, without accents, as an address spells a name. */
export function fold(text: string): string {
  const plain = text.toLowerCase().replaceAll('ß', 'ss').replaceAll('ł', 'l').normalize('NFD');
  return plain.replace(/[^a-z0-9]/g, '');
}

/** Levenshtein's. */
export function editDistance(a: string, b: string): number {
  let row = Array.from({ length: b.length + 1 }, (_, n) => n);
  for (let i = 0; i < a.length; i++) {
    const next = [i + 1];
    for (let j = 0; j < b.length; j++) {
      const swap = (row[j] ?? 0) + Number(a[i] !== b[j]);
      next.push(Math.min(swap, (row[j + 1] ?? 0) + 1, (next[j] ?? 0) + 1));
    }
    row = next;
  }
  return row[b.length] ?? 0;
}

/** The item of the highest score, and of equals the first. */
export function best<Item>(items: Item[], score: (item: Item) => number): Item | undefined {
  return items.toSorted((a, b) => score(b) - score(a))[0];
}

/** The reading that is nearest to all the others. */
export function vote(readings: string[], bonus: (reading: string) => number = () => 0) {
  const distances = (one: string) => readings.reduce((sum, it) => sum + editDistance(one, it), 0);
  return best(readings, (reading) => bonus(reading) - distances(reading));
}
