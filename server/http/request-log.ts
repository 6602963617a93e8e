import type { Middleware } from 'koa';
import type { Log } from '../log.ts';

export interface RouteState {
  /** The pattern that matched, such as `/api/desk/applications/:id`. */
  route?: string;
}

/** Logs the route's pattern and never the address, which may hold a search or a link's token. */
export function requestLog(log: Log): Middleware<RouteState> {
  return (ctx, next) => {
    const started = performance.now();
    ctx.res.once('close', () => {
      const { route } = ctx.state;
      const status = ctx.res.writableFinished ? ctx.status : 'cut';
      const ms = Math.round(performance.now() - started);
      const isRoutine = !route || (ctx.method === 'GET' && status === 200);
      log[isRoutine ? 'debug' : 'info']({ method: ctx.method, route, status, ms }, 'request');
    });
    return next();
  };
}
