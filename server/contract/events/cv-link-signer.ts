import * as z from 'zod/mini';

/**
 * What a tablet needs to make "CV to follow" links while offline. A link names the tablet by its
 * number, because anyone in the queue can read a link, and `tabletId` is not for them to know.
 */
export const cvLinkSignerSchema = z.object({ tabletNumber: z.int(), secret: z.string() });

export type CvLinkSigner = z.infer<typeof cvLinkSignerSchema>;
