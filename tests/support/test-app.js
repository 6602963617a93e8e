import { describe, onTestFinished } from 'vitest';
import { serve } from '../../server/serve.ts';
import { API_TOKEN, apiClient } from './api-client.js';
import { createDatabase } from './postgres.js';
import { makeScratchFolder } from './scratch.js';

/** Settings for an empty database that lasts until the test ends. */
export async function freshDatabase(dialect = 'sqlite') {
  const folder = makeScratchFolder('data');
  onTestFinished(folder.remove);
  if (dialect === 'sqlite') return { DATA_DIR: folder.path };
  const database = await createDatabase();
  onTestFinished(database.drop);
  return { DATA_DIR: folder.path, DATABASE_URL: database.url };
}

/**
 * The real app in this process, on a loopback port, until the test ends. It has the API client's
 * calls, `db`, `services`, `runner.drain()`, `logged()` and `clock`. To start a second instance, or
 * to start again after `stop()`, pass the first one's `settings`.
 */
export async function startApp(settings = {}, { dialect, webRoot, startsAt } = {}) {
  const environment = {
    PORT: '0',
    API_TOKEN,
    LOG_LEVEL: 'debug',
    ...(!settings.DATA_DIR && (await freshDatabase(dialect))),
    ...settings,
  };
  let offsetMs = startsAt ? new Date(startsAt).getTime() - Date.now() : 0;
  let passedMs = 0;
  const clock = {
    now: () => new Date(Date.now() + offsetMs),
    uptime: () => performance.now() + passedMs,
    /** Time passes with the server running. */
    advance(ms) {
      offsetMs += ms;
      passedMs += Math.max(ms, 0);
    },
    /** The clock jumps. */
    set: (time) => (offsetMs = new Date(time).getTime() - Date.now()),
  };
  const lines = [];
  const logDestination = { write: (line) => lines.push(line) };
  const app = await serve({
    environment,
    webRoot,
    now: clock.now,
    uptime: clock.uptime,
    logDestination,
  });
  onTestFinished(() => {
    app.server.closeAllConnections();
    return app.stop();
  });
  const { db } = app.services.store;
  return {
    ...app,
    ...apiClient(app.url),
    db,
    clock,
    settings: environment,
    logged: () => lines.join(''),
  };
}

/** Declares the same tests for both databases. `declare` gets `{startApp, dialect}`. */
export function describeOnEachDatabase(title, declare) {
  for (const dialect of ['sqlite', 'postgres']) {
    describe(`${title} (${dialect})`, { tags: dialect === 'postgres' ? ['postgres'] : [] }, () =>
      declare({ dialect, startApp: (settings, more) => startApp(settings, { dialect, ...more }) }),
    );
  }
}

export async function countRows(db, table) {
  const row = await db.selectFrom(table).select(db.fn.countAll().as('count')).executeTakeFirst();
  return row.count;
}
