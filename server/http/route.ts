import type { RouterContext } from '@koa/router';
import * as z from 'zod/mini';
import { check } from '../contract/check.ts';
import type { Operation, ResponseJson } from '../contract/operation.ts';
import { invalidFields, notFound } from './api-error.ts';
import type { Staff } from './callers.ts';
import { readJson } from './request-body.ts';

// zod/mini ships without messages.
z.config(z.locales.en());

export interface Route {
  operation: Operation;
  handle: (ctx: RouterContext, staff: Staff | null) => Promise<unknown>;
}

type Parsed<Schema> = Schema extends z.ZodMiniType ? z.output<Schema> : undefined;

export interface Call<Op extends Operation> {
  ctx: RouterContext;
  query: Parsed<Op['query']>;
  body: Parsed<Op['json']>;
  staff: Op['access'] extends 'anyone' ? null : Staff;
}

interface RouteOptions {
  /** Runs before the body is read: the place for a rate limit or a signature's header. */
  before?: (ctx: RouterContext) => Promise<void> | void;
  maxJsonBytes?: number;
}

export function parseOrRefuse<Schema extends z.ZodMiniType>(
  schema: Schema,
  input: unknown,
): z.output<Schema> {
  const checked = check(schema, input);
  if (!checked.ok) throw invalidFields(checked.fields);
  return checked.value;
}

/**
 * Gives the handler a checked query and JSON body. The handler returns the operation's JSON, or
 * sets the body itself. The status is the operation's lowest.
 */
export function route<Op extends Operation>(
  operation: Op,
  handler: (call: Call<Op>) => Promise<ResponseJson<Op>> | ResponseJson<Op>,
  { before, maxJsonBytes }: RouteOptions = {},
): Route {
  return {
    operation,
    async handle(ctx, staff) {
      await before?.(ctx);
      // A form submits its empty filters too.
      const filled = Object.entries(ctx.query).filter(([, value]) => value !== '');
      const query = operation.query && parseOrRefuse(operation.query, Object.fromEntries(filled));
      const body =
        operation.json && parseOrRefuse(operation.json, await readJson(ctx, maxJsonBytes));
      return handler({ ctx, query, body, staff } as Call<Op>);
    },
  };
}

/** A record's number from the path. Anything that cannot be one names no record. */
export function idParam(ctx: RouterContext, what: string, name = 'id'): number {
  const text = ctx.params[name] ?? '';
  if (!/^\d{1,10}$/.test(text) || Number(text) >= 2 ** 31) throw notFound(what);
  return Number(text);
}
