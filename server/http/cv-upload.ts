import type { IncomingMessage } from 'node:http';
import type { Readable } from 'node:stream';
import multer from '@koa/multer';
import type { Context } from 'koa';
import { checkCv, CV_TOO_LARGE, type CvRefusal } from '../contract/cv/check-cv.ts';
import { MAX_CV_BYTES } from '../contract/limits.ts';
import { tidyLine } from '../contract/typed-text.ts';
import type { Cv } from '../records/cvs.ts';
import { ApiError, invalidFields } from './api-error.ts';
import { admitBody, incompleteUpload } from './request-body.ts';
import { Spool } from './spool.ts';
import { runUploadChecks } from './upload-checks.ts';

const FIELDS_ALLOWANCE_BYTES = 256 * 1024;
const BUFFERED_BYTES = 256 * 1024;
const MAX_FILE_NAME_LENGTH = 255;
const LIMITS = {
  fileSize: MAX_CV_BYTES,
  files: 1,
  fields: 100,
  // Room for the longest answer to every question of an opening and an event.
  fieldSize: 192 * 1024,
  fieldArrayIndexLimit: 100,
  fieldNestingDepth: 8,
};

const PARSING = {
  limits: LIMITS,
  // Without this, file names are read as Latin-1.
  defParamCharset: 'utf8',
  // An ordinary CV then arrives without its connection being paused after every piece.
  highWaterMark: BUFFERED_BYTES,
  fileHwm: BUFFERED_BYTES,
};

export interface UploadedCv {
  name: string;
  size: number;
  sha256: string;
  /** Loads and judges the bytes, which are not to be kept after `work` ends. */
  open: <Result>(
    work: (judged: { ok: true; cv: Cv } | CvRefusal) => Promise<Result>,
  ) => Promise<Result>;
}

export interface CvUpload {
  fields: Record<string, unknown>;
  cv: UploadedCv | undefined;
}

export const refuseCv = ({ code, message, problem }: CvRefusal) =>
  new ApiError(code, message, { fields: { cv: message }, problems: { cv: { problem } } });

/** Reads a multipart body with at most one file, `cv`, and hands it on only once it is whole. */
export async function withCvUpload<Result>(
  ctx: Context,
  work: (upload: CvUpload) => Promise<Result>,
): Promise<Result> {
  admitBody(ctx, MAX_CV_BYTES + FIELDS_ALLOWANCE_BYTES, () => refuseCv(CV_TOO_LARGE));
  if (!ctx.is('multipart') || !/boundary=/i.test(ctx.get('Content-Type'))) {
    throw new ApiError('invalid', 'Send the form as multipart/form-data, with its boundary.');
  }
  const spool = new Spool();
  try {
    const { body, fileName } = await parseInto(spool, ctx);
    const { cvSize, ...fields } = body;
    checkDeclaredSize(cvSize, spool.size);
    return await work({
      fields,
      cv: fileName === undefined ? undefined : toCv(ctx, fileName, spool),
    });
  } finally {
    await spool.discard();
  }
}

async function parseInto(spool: Spool, ctx: Context) {
  const { req, res } = ctx;
  let file: { originalname: string; stream: Readable } | undefined;
  const admit = (size: number) => runUploadChecks(ctx, { size, isWhole: false });
  const storage: multer.StorageEngine = {
    _handleFile(_request, incoming, report) {
      file = incoming as typeof incoming & { stream: Readable };
      spool.fill(file.stream, admit).then(() => report(), report);
    },
    _removeFile: (_request, _file, done: (...errors: Error[]) => void) => done(),
  };
  const parseForm = multer({ storage, ...PARSING }).single('cv');
  try {
    // Given all of `ctx`, it deletes properties of `req`, and V8 then slows for every request.
    await parseForm({ req, res } as Context, () => Promise.resolve());
  } catch (error) {
    file?.stream.destroy();
    throw explain(error);
  }
  const { body } = req as IncomingMessage & { body: Record<string, unknown> };
  return { body, fileName: file?.originalname };
}

function explain(error: unknown): unknown {
  if (error instanceof ApiError) return error;
  const { name, code, field, syscall } = error as NodeJS.ErrnoException & { field?: string };
  // The parser's errors for a cut body have no code, and a system call's are the disk's.
  if (name !== 'MulterError') return syscall && code !== 'ECONNRESET' ? error : incompleteUpload();
  if (code === 'LIMIT_FILE_SIZE') return refuseCv(CV_TOO_LARGE);
  if (code === 'LIMIT_FIELD_VALUE' && field) {
    return invalidFields({ [field]: `The field ${field} is far too long.` });
  }
  if (code === 'LIMIT_FILE_COUNT' || code === 'LIMIT_UNEXPECTED_FILE') {
    return invalidFields({ cv: 'Send one file only, in the field cv.' });
  }
  return new ApiError('invalid', `The form cannot be read: ${(error as Error).message}.`);
}

function checkDeclaredSize(declared: unknown, received: number): void {
  if (declared === undefined || declared === '') return;
  if (typeof declared !== 'string' || !/^\s*\d+\s*$/.test(declared)) {
    throw invalidFields({ cvSize: 'cvSize must be the size of the CV in bytes.' });
  }
  if (Number(declared) !== received) throw incompleteUpload('The CV');
}

function toCv(ctx: Context, fileName: string, spool: Spool): UploadedCv {
  const name = tidyFileName(fileName);
  const { size, sha256 } = spool;
  const open: UploadedCv['open'] = (work) =>
    spool.withBytes(async (bytes) => {
      await runUploadChecks(ctx, { size, isWhole: true });
      const checked = checkCv(name, bytes);
      return work(
        checked.ok ? { ok: true, cv: { name, sha256, bytes, format: checked.format } } : checked,
      );
    });
  return { name, size, sha256, open };
}

/** macOS sends accents decomposed; a direction override could disguise the extension. */
function tidyFileName(name: string): string {
  const tidy = tidyLine(name.replace(/[\u202a-\u202e\u2066-\u2069]/g, '')).normalize('NFC');
  return Array.from(tidy).slice(-MAX_FILE_NAME_LENGTH).join('');
}
