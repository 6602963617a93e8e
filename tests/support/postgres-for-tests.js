import { findPostgres, startCluster } from './postgres.js';

/** Vitest's global set-up: makes TEST_DATABASE_URL name a cluster wherever there can be one. */
export default async function setup() {
  if (process.env.TEST_DATABASE_URL) return undefined;
  if (!findPostgres() && !process.env.CI) {
    console.warn(
      'PostgreSQL is not installed and TEST_DATABASE_URL is unset: testing SQLite only.',
    );
    return undefined;
  }
  const cluster = await startCluster({ isDurable: false });
  process.env.TEST_DATABASE_URL = cluster.url;
  return cluster.remove;
}
