import { atMost, figure, mediansOf, millisecondsFor } from './measure.js';
import { RARE_WORD, startSeededServer } from './seed.js';

export async function benchDesk(onEnd) {
  const small = await startSeededServer({ count: 10_000 }, onEnd);
  const large = await startSeededServer({ count: 100_000 }, onEnd);

  async function compare(measure, path, expectedItems) {
    const on = (server) => () =>
      millisecondsFor(async () => {
        const { body } = await server.desk(path);
        if (body.items.length !== expectedItems) throw new Error(`${path} gave the wrong page.`);
      });
    const ms = await mediansOf(
      { small: on(small), large: on(large) },
      { rounds: 200, warmUps: 20 },
    );
    return {
      measure: `${measure} at 100,000 applications, beside 10,000`,
      ours: figure(ms.large, 'ms'),
      baseline: figure(ms.small, 'ms'),
      ...atMost(ms.large / ms.small, 2, 'times'),
    };
  }

  return [
    await compare("The desk's first page", '/applications?limit=50', 50),
    await compare('Search for a rare word', `/applications?q=${RARE_WORD}`, 5),
  ];
}
