import type * as z from 'zod/mini';
import type { Operation } from '../../server/contract/operation.ts';

type ParamsIn<Path> = Path extends `${string}:${infer Name}/${infer Rest}`
  ? Name | ParamsIn<Rest>
  : Path extends `${string}:${infer Name}`
    ? Name
    : never;

type Scalar = string | number | boolean;

export interface Address<Op extends Operation> {
  /** Fills the path's `:names`. */
  params?: string extends Op['path']
    ? Record<string, Scalar>
    : Record<ParamsIn<Op['path']>, Scalar>;
  query?: Op extends { query: z.ZodMiniObject }
    ? { [Name in keyof z.input<Op['query']>]?: Scalar | null }
    : never;
}

export function urlOf<Op extends Operation>(operation: Op, address: Address<Op> = {}): string {
  const params: Record<string, Scalar> = address.params ?? {};
  const path = operation.path.replace(/:(\w+)/g, (_, name: string) =>
    encodeURIComponent(params[name] ?? ''),
  );
  const query = new URLSearchParams();
  for (const [name, value] of Object.entries<Scalar | null | undefined>(address.query ?? {})) {
    if (value != null && value !== '') query.set(name, String(value));
  }
  const search = query.toString();
  return search ? `${path}?${search}` : path;
}
