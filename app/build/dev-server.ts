import { loadEnv, type Plugin, type ProxyOptions } from 'vite';
import { BOOK_DEMO_PATH } from '../../server/contract/paths.ts';

const SERVER_PATHS = ['/api/', BOOK_DEMO_PATH, '/robots.txt', '/sitemap.xml'];

export function devProxy(): Record<string, ProxyOptions> {
  const port = loadEnv('development', '.', 'PORT').PORT || '3000';
  // The Host header is left alone, because the desk compares it with Origin.
  const api = { target: `http://127.0.0.1:${port}`, changeOrigin: false };
  return Object.fromEntries(SERVER_PATHS.map((path) => [path, api]));
}

/** Vite would answer `/kiosk` with the site's page: it finds a folder's page only by `/kiosk/`. */
export function devPages(): Plugin {
  return {
    name: 'hirebell:dev-pages',
    configureServer(server) {
      server.middlewares.use(({ url = '' }, response, next) => {
        const withSlash = url.replace(/^\/kiosk(?=$|\?)/, '/kiosk/');
        if (withSlash === url) return next();
        response.writeHead(302, { Location: withSlash }).end();
      });
    },
  };
}
