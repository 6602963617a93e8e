export function median(values) {
  const sorted = values.toSorted((a, b) => a - b);
  return (sorted[(sorted.length - 1) >> 1] + sorted[sorted.length >> 1]) / 2;
}

/** Runs the contenders in turn, round after round, so that a busy moment hits them all alike. */
export async function mediansOf(contenders, { rounds, warmUps = 1 }) {
  const samples = Object.keys(contenders).map((name) => [name, []]);
  for (let round = -warmUps; round < rounds; round++) {
    for (const [name, values] of round % 2 ? samples.toReversed() : samples) {
      const value = await contenders[name]();
      if (round >= 0) values.push(value);
    }
  }
  return Object.fromEntries(samples.map(([name, values]) => [name, median(values)]));
}

export async function millisecondsFor(work) {
  const started = performance.now();
  await work();
  return performance.now() - started;
}

export const figure = (value, unit) => `${Number(value.toPrecision(3))} ${unit}`;

export const atMost = (value, limit, unit) => ({
  value,
  unit,
  goal: `at most ${limit}`,
  reaches: (result) => result <= limit,
});

export const atLeast = (value, limit, unit) => ({
  value,
  unit,
  goal: `at least ${limit}`,
  reaches: (result) => result >= limit,
});
