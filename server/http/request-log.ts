import type { Middleware } from 'koa';
import type { Log } from '../log.ts';

export interface RouteState {
  /** The pattern that matched, such as `/api/desk/applications/:id`. */
  route?: string;
}

export interface Answered extends RouteState {
  method: string;
  status: number | 'cut';
  ms: number;
}

/** Tells of the route's pattern and never the address, which may hold a search or a link's token. */
export function requestLog(
  log: Log,
  features: { answered?: (request: Answered) => void }[],
): Middleware<RouteState> {
  const listeners = features.flatMap(({ answered }) => answered ?? []);
  return (ctx, next) => {
    const started = performance.now();
    ctx.res.once('close', () => {
      const { method } = ctx;
      const { route } = ctx.state;
      const status = ctx.res.writableFinished ? ctx.status : 'cut';
      const ms = performance.now() - started;
      const isRoutine = !route || (method === 'GET' && status === 200);
      log[isRoutine ? 'debug' : 'info']({ method, route, status, ms: Math.round(ms) }, 'request');
      for (const listener of listeners) listener({ method, route, status, ms });
    });
    return next();
  };
}
