import type * as z from 'zod/mini';
import type { ErrorCode } from './errors.ts';

export type Method = 'get' | 'post' | 'put' | 'patch' | 'delete';

/** One route of the API. The router and the OpenAPI document are both built from these. */
export interface Operation {
  method: Method;
  /** In the router's spelling: `/api/desk/applications/:id`. */
  path: string;
  summary: string;
  /**
   * Who may call it. `staff` is a session or `API_TOKEN`, `owner` leaves out recruiters, and the
   * router enforces both before the handler runs. A path under `/api/desk/` is never `anyone`.
   */
  access: 'anyone' | 'staff' | 'owner';
  query?: z.ZodMiniObject;
  headers?: z.ZodMiniObject;
  json?: z.ZodMiniType;
  multipart?: z.ZodMiniObject;
  /** Its JSON is kept, so it counts as an upload, as every multipart body does. */
  isSubmission?: boolean;
  /** By status. A response has a JSON `schema`, another `mediaType`, or no body. */
  responses: Record<number, { description: string; schema?: z.ZodMiniType; mediaType?: string }>;
  /** Beyond those that `access`, a query or a body imply. */
  errors?: ErrorCode[];
}

type JsonOf<Response> = Response extends { schema: z.ZodMiniType }
  ? z.output<Response['schema']>
  : void;

/** The JSON that an operation responds with, if any. */
export type ResponseJson<Op extends Operation> = JsonOf<Op['responses'][keyof Op['responses']]>;
