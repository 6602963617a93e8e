import { startNginx } from '../support/nginx.js';
import { startCluster } from '../support/postgres.js';
import { startServer } from '../support/server-process.js';

/** One server on SQLite, or two on one PostgreSQL behind nginx. `onEnd` registers a clean-up. */
export async function startDeployment({ postgres, root }, onEnd) {
  const started = async (starting) => {
    const server = await starting;
    onEnd(server.dispose);
    return server;
  };
  if (!postgres) {
    const server = await started(startServer({}, { root }));
    return { url: server.url, servers: [server] };
  }
  const cluster = await startCluster();
  onEnd(cluster.remove);
  const settings = { DATABASE_URL: cluster.url, TRUST_PROXY: 'true' };
  const servers = await Promise.all([1, 2].map(() => started(startServer(settings, { root }))));
  const { url } = await started(startNginx(servers.map((server) => server.url)));
  return { url, servers, cluster };
}
