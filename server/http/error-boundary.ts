import type { Middleware } from 'koa';
import { ERROR_STATUS, type ErrorBody } from '../contract/errors.ts';
import type { Log } from '../log.ts';
import { isOutage } from '../store/outage.ts';
import { ApiError } from './api-error.ts';

function toApiError(error: unknown, log: Log): ApiError {
  if (error instanceof ApiError) return error;
  log.error({ error }, 'request failed');
  return isOutage(error)
    ? new ApiError(
        'unavailable',
        'The server cannot use its storage just now. Please try again shortly.',
        { retryAfterSeconds: 5 },
      )
    : new ApiError('internal', 'Something went wrong on the server. Please try again later.');
}

export function errorBoundary(log: Log): Middleware {
  return async (ctx, next) => {
    try {
      await next();
    } catch (error) {
      if (ctx.headerSent) throw error;
      const { code, message, details } = toApiError(error, log);
      const { retryAfterSeconds, ...rest } = details;
      for (const header of ['Content-Disposition', 'Content-Encoding', 'ETag']) ctx.remove(header);
      if (retryAfterSeconds) ctx.set('Retry-After', String(retryAfterSeconds));
      if (code === 'unauthorized') ctx.set('WWW-Authenticate', 'Bearer');
      ctx.set('Cache-Control', 'no-store');
      ctx.status = ERROR_STATUS[code];
      ctx.type = 'json';
      ctx.body = { message, code, ...rest } satisfies ErrorBody;
    }
  };
}
