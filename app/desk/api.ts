import type * as z from 'zod/mini';
import { errorBodySchema, type FieldErrors } from '../../server/contract/errors.ts';
import type { Operation } from '../../server/contract/operation.ts';

type ParamsIn<Path> = Path extends `${string}:${infer Name}/${infer Rest}`
  ? Name | ParamsIn<Rest>
  : Path extends `${string}:${infer Name}`
    ? Name
    : never;

type Scalar = string | number | boolean;

export interface Input<Op extends Operation> {
  /** Fills the path's `:names`. */
  params?: string extends Op['path']
    ? Record<string, Scalar>
    : Record<ParamsIn<Op['path']>, Scalar>;
  query?: Op extends { query: z.ZodMiniObject }
    ? { [Name in keyof z.input<Op['query']>]?: Scalar | null }
    : never;
  json?: Op extends { json: z.ZodMiniType } ? z.input<Op['json']> : never;
}

type BodyOf<Answer> = Answer extends { schema: z.ZodMiniType } ? z.output<Answer['schema']> : void;
export type Output<Op extends Operation> = BodyOf<Op['responses'][keyof Op['responses']]>;

/** Its message is for a person. `unreachable` is the code when our server gave no answer. */
export class DeskError extends Error {
  readonly code: string;
  readonly fields: FieldErrors;

  constructor(code: string, message: string, fields: FieldErrors = {}) {
    super(message);
    this.code = code;
    this.fields = fields;
  }
}

const unreachable = () =>
  new DeskError('unreachable', 'The server cannot be reached. Check the connection and try again.');

/** `changed` follows every write; `signed-out` follows a refusal for want of a session. */
export const deskEvents = new EventTarget();

export function urlOf<Op extends Operation>(operation: Op, input: Input<Op> = {}): string {
  const params: Record<string, Scalar> = input.params ?? {};
  const path = operation.path.replace(/:(\w+)/g, (_, name: string) =>
    encodeURIComponent(params[name] ?? ''),
  );
  const query = new URLSearchParams();
  for (const [name, value] of Object.entries<Scalar | null | undefined>(input.query ?? {})) {
    if (value != null && value !== '') query.set(name, String(value));
  }
  const search = query.toString();
  return search ? `${path}?${search}` : path;
}

async function refusalIn(response: Response): Promise<DeskError> {
  const refusal = errorBodySchema.safeParse(await response.json().catch(() => null));
  if (!refusal.success) return unreachable();
  const { code, message, fields } = refusal.data;
  return new DeskError(code, message, fields);
}

/** Like `call`, but leaves the screen as it is. */
export async function send<Op extends Operation>(
  operation: Op,
  input: Input<Op> = {},
): Promise<Output<Op>> {
  const response = await fetch(urlOf(operation, input), {
    method: operation.method.toUpperCase(),
    ...(operation.json && {
      headers: { 'Content-Type': 'application/json' },
      body: JSON.stringify(input.json ?? {}),
    }),
  }).catch(() => Promise.reject(unreachable()));
  if (response.status === 401 && operation.access !== 'anyone') {
    deskEvents.dispatchEvent(new Event('signed-out'));
  }
  if (!response.ok) throw await refusalIn(response);
  const body: unknown =
    response.status === 204
      ? undefined
      : await response.json().catch(() => Promise.reject(unreachable()));
  return body as Output<Op>;
}

export function announceChange(): void {
  deskEvents.dispatchEvent(new Event('changed'));
}

/** After a write, everything on the screen loads again, so no caller has to say what it changed. */
export async function call<Op extends Operation>(
  operation: Op,
  input?: Input<Op>,
): Promise<Output<Op>> {
  const output = await send(operation, input);
  if (operation.method !== 'get') announceChange();
  return output;
}
