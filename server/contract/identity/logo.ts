import * as z from 'zod/mini';

export const MAX_LOGO_BYTES = 2 * 1024 * 1024;
export const MAX_LOGO_SIDE = 4096;

/** `src` is a path on this server, or a data URL. */
export const logoSchema = z.object({ src: z.string(), width: z.int(), height: z.int() });

export const logoFileSchema = z
  .string('The logo must be a data URL, or null for none.')
  .check(z.regex(/^data:[^,]*;base64,/, 'The logo must be a data URL, or null for none.'));

/** Whom an event hires for, where that is not the owner. */
export const employerSchema = z.object({ name: z.string(), logo: z.nullable(logoSchema) });

export type Logo = z.infer<typeof logoSchema>;
export type Employer = z.infer<typeof employerSchema>;
