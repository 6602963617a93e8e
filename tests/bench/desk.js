import { COMMON_PHRASE } from './cv-text.js';
import { atMost, figure, mediansOf, millisecondsFor } from './measure.js';
import { download } from './requests.js';
import { RARE_COUNT, RARE_WORD } from './seed-copies.js';
import { startSeededServer } from './seed.js';

const PHRASE = `q=${encodeURIComponent(`"${COMMON_PHRASE}"`)}`;

/** A fast answer counts only if it is the right one. */
const read = (path, isRight) => async (server, count) => {
  const { status, body } = await server.desk(path);
  if (status !== 200 || !isRight(body, count)) throw new Error(`${path} gave a wrong answer.`);
};

const page = (query, size) =>
  read(`/applications?limit=50&${query}`, ({ items }) => items.length === size);

const overview = read(
  '/follow-up',
  ({ awaitingRelease, needingPerson }, count) =>
    awaitingRelease.total === count / 10 && needingPerson.total > count / 11,
);

const tablets = read(
  '/tablets',
  ({ items }, count) => items.reduce((sum, { arrived }) => sum + arrived, 0) === 0.4 * count,
);

async function csv(server, count) {
  const bytes = await download(server, `/export/applications.csv?${PHRASE}`);
  if (bytes < 0.3 * count * 250) throw new Error('The CSV is too small to hold every row.');
}

const MEASURES = [
  { name: "The desk's first page", work: page('', 50), goal: 2 },
  { name: 'Its first page by rating', work: page('sort=rating', 50), goal: 2 },
  { name: 'Search for a rare word', work: page(`q=${RARE_WORD}`, RARE_COUNT), goal: 2 },
  { name: 'Search for a common phrase', work: page(PHRASE, 50), goal: 3 },
  { name: 'A CSV of that search', work: csv, goal: 10, rounds: 3, warmUps: 1 },
  { name: "Follow-up's overview", work: overview, goal: 2, rounds: 9, warmUps: 3 },
  { name: "The tablets' list", work: tablets, goal: 2 },
];

export async function benchDesk(onEnd) {
  const small = await startSeededServer({ count: 5_000 }, onEnd);
  const large = await startSeededServer({ count: 50_000 }, onEnd);
  const rows = [];
  for (const { name, work, goal, rounds = 21, warmUps = 7 } of MEASURES) {
    const ms = await mediansOf(
      {
        small: () => millisecondsFor(() => work(small, 5_000)),
        large: () => millisecondsFor(() => work(large, 50_000)),
      },
      { rounds, warmUps },
    );
    rows.push({
      measure: `${name} at 50,000 applications, beside 5,000`,
      ours: figure(ms.large, 'ms'),
      baseline: figure(ms.small, 'ms'),
      ...atMost(ms.large / ms.small, goal, 'times'),
    });
  }
  return rows;
}
