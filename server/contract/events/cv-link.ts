import * as z from 'zod/mini';
import type { Operation } from '../operation.ts';
import { sign } from '../sign.ts';
import type { CvLinkSigner } from './cv-link-signer.ts';

const LINK = /^v1-(\d{1,9})-([0-9a-f]{32})-[0-9a-f]{32}$/;

/** Version, tablet, key and signature. */
export function signCvLink({ tabletNumber, secret }: CvLinkSigner, key: string): string {
  const claim = `v1-${tabletNumber}-${key.toLowerCase().replaceAll('-', '')}`;
  return `${claim}-${sign(secret, claim)}`;
}

/** The page where the applicant with this key uploads their CV. */
export const cvLinkPath = (signer: CvLinkSigner, key: string) => `/cv/${signCvLink(signer, key)}`;

/** What a link claims. Only signing the claim again shows whether it is true. */
export function readCvLink(link: string): { tabletNumber: number; key: string } | null {
  const [, tabletNumber, digits] = LINK.exec(link) ?? [];
  if (!digits) return null;
  const key = digits.replace(/^(.{8})(.{4})(.{4})(.{4})/, '$1-$2-$3-$4-');
  return { tabletNumber: Number(tabletNumber), key };
}

/** Only ever true: the application was erased, so nothing sent through the link is stored. */
const isErased = z.optional(z.boolean());

const cvLinkRoute = { path: '/api/cv-links/:link', access: 'anyone' } as const;

export const checkCvLink = {
  ...cvLinkRoute,
  method: 'get',
  summary: 'Whether a "CV to follow" link is one that a paired tablet made',
  responses: {
    200: { description: 'It is.', schema: z.object({ reference: z.string(), isErased }) },
  },
  errors: ['not-found', 'rate-limited'],
} satisfies Operation;

export const uploadLinkedCv = {
  ...cvLinkRoute,
  method: 'post',
  summary: 'Upload a "CV to follow", before or after its application has arrived',
  multipart: z.object({ cv: z.file(), cvSize: z.optional(z.int()) }),
  responses: {
    200: {
      description:
        'Stored durably, unless `isErased`. `isFurther`: a different file came first, and staff choose.',
      schema: z.object({ reference: z.string(), isFurther: z.boolean(), isErased }),
    },
  },
  errors: ['not-found', 'conflict', 'unsupported-cv', 'rate-limited'],
} satisfies Operation;
