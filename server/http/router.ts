import { Router, type RouterContext } from '@koa/router';
import type { Context, Middleware } from 'koa';
import { ApiError } from './api-error.ts';
import type { Callers, Staff } from './callers.ts';
import type { RouteState } from './request-log.ts';
import type { Route } from './route.ts';

const isDeskPath = (path: string) => /^\/api\/desk(\/|$)/i.test(path);

async function requireStaff(ctx: Context, callers: Callers): Promise<Staff> {
  const staff = await callers.staff(ctx);
  if (staff) return staff;
  throw new ApiError('unauthorized', 'Sign in to the desk, or send API_TOKEN as a bearer token.');
}

/** Access is checked here, from the operation, so that no handler can forget it. */
export function routeRequests(routes: Route[], callers: Callers): Middleware {
  // A router tries each of its patterns in turn, and most are the desk's.
  const [desk, others] = [new Router<RouteState>(), new Router<RouteState>()];
  for (const { operation, handle } of routes) {
    const { method, path, access, responses } = operation;
    if (isDeskPath(path) && access === 'anyone') throw new Error(`${path} must be for staff.`);

    (isDeskPath(path) ? desk : others)[method](path, async (ctx) => {
      ctx.state.route = path;
      ctx.set('Cache-Control', 'no-store');
      const staff = access === 'anyone' ? null : await requireStaff(ctx, callers);
      if (access === 'owner' && staff?.role !== 'owner') {
        throw new ApiError('forbidden', 'Only the owner can do this.');
      }
      ctx.status = Math.min(...Object.keys(responses).map(Number));
      const body = await handle(ctx, staff);
      if (body !== undefined) ctx.body = body;
    });
  }

  const [toDesk, toOthers] = [desk.routes(), others.routes()];
  return async (ctx, next) => {
    const [router, dispatch] = isDeskPath(ctx.path) ? [desk, toDesk] : [others, toOthers];
    await dispatch(ctx as RouterContext<RouteState>, async (): Promise<unknown> => {
      if (!/^\/api(\/|$)/i.test(ctx.path)) return next();
      if (isDeskPath(ctx.path)) await requireStaff(ctx, callers);
      const allowed = router.match(ctx.path, ctx.method).path.flatMap(({ methods }) => methods);
      if (allowed.length === 0) throw new ApiError('not-found', 'The API has no such route.');
      ctx.set('Allow', allowed.join(', '));
      throw new ApiError('method-not-allowed', `This route takes ${allowed.join(' or ')}.`);
    });
  };
}
