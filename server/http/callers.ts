import type { Context } from 'koa';
import { isSameSecret } from '../tokens.ts';
import { ApiError } from './api-error.ts';

export interface Staff {
  /** Null for `API_TOKEN`. */
  userId: number | null;
  name: string;
  /** `API_TOKEN` has none. */
  email?: string;
  role: 'owner' | 'recruiter';
}

export interface Tablet {
  tabletId: string;
  eventId: number;
}

export type Sender =
  | { kind: 'anyone'; ip: string }
  | { kind: 'tablet'; tablet: Tablet }
  | { kind: 'staff'; staff: Staff };

export interface CallerSources {
  /** Who is signed in on this request. `API_TOKEN` is handled before this is asked. */
  staffFromSession: (ctx: Context) => Promise<Staff | null>;
  tabletFromToken: (token: string) => Promise<Tablet | null>;
}

export interface Callers {
  staff: (ctx: Context) => Promise<Staff | null>;
  /** Who is submitting. A bearer token that is nobody's is a 401, so that a tablet learns of it. */
  sender: (ctx: Context) => Promise<Sender>;
}

export function bearerToken(ctx: Context): string | undefined {
  return /^Bearer +(.+)$/i.exec(ctx.get('Authorization'))?.[1];
}

export function createCallers(apiToken: string | undefined, sources: CallerSources): Callers {
  async function staff(ctx: Context): Promise<Staff | null> {
    const token = bearerToken(ctx);
    if (token === undefined) return sources.staffFromSession(ctx);
    const isApiToken = apiToken !== undefined && isSameSecret(token, apiToken);
    return isApiToken ? { userId: null, name: 'API token', role: 'owner' } : null;
  }

  async function findSender(ctx: Context): Promise<Sender> {
    const member = await staff(ctx);
    if (member) return { kind: 'staff', staff: member };
    const token = bearerToken(ctx);
    if (token === undefined) return { kind: 'anyone', ip: ctx.ip };
    const tablet = await sources.tabletFromToken(token);
    if (tablet) return { kind: 'tablet', tablet };
    throw new ApiError('unauthorized', 'This token is not valid. Pair the tablet again.');
  }

  // A route and its guards all ask, and the database is asked once.
  const sender = (ctx: Context) =>
    ((ctx.state as { sender?: Promise<Sender> }).sender ??= findSender(ctx));

  return { staff, sender };
}
