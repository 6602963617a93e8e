import { formatSize } from '../format-size.ts';
import { MAX_CV_BYTES } from '../limits.ts';
import { detectCvFormat, type CvFormat } from './detect-format.ts';

export const CV_EXTENSIONS = ['.pdf', '.doc', '.docx'] as const;

export interface CvRefusal {
  ok: false;
  code: 'too-large' | 'unsupported-cv';
  problem: 'tooLarge' | 'wrongKind' | 'empty' | 'wrongContent';
  message: string;
}

export const CV_REQUIRED_MESSAGE = 'Please upload your CV to continue.';

export const CV_TOO_LARGE: CvRefusal = {
  ok: false,
  code: 'too-large',
  problem: 'tooLarge',
  message: `The CV is larger than the limit of ${formatSize(MAX_CV_BYTES)}. Please choose a smaller file.`,
};

const unsupported = (problem: CvRefusal['problem'], message: string): CvRefusal => ({
  ok: false,
  code: 'unsupported-cv',
  problem,
  message,
});

const WRONG_KIND = unsupported('wrongKind', 'The CV must be a .pdf, .doc or .docx file.');

/** Word opens these under the name .doc, and under no other. */
const FORMATS_ONLY_AS_DOC: CvFormat[] = ['rtf', 'html', 'mhtml', 'word-xml'];

export const extensionOf = (name: string) =>
  CV_EXTENSIONS.find((extension) => name.trim().toLowerCase().endsWith(extension));

/** A name with no extension, as a phone's cloud drive gives, is judged by its content alone. */
const ANY_EXTENSION = /\.[a-z][a-z\d]{1,6}\s*$/i;

/** What can be refused before a byte is read. */
export function checkCvNameAndSize(name: string, size: number): CvRefusal | null {
  if (!extensionOf(name) && ANY_EXTENSION.test(name)) return WRONG_KIND;
  if (size > MAX_CV_BYTES) return CV_TOO_LARGE;
  if (size === 0)
    return unsupported('empty', 'The CV file is empty. Please save it again and choose it.');
  return null;
}

/** The one judge of a CV, for the form and the server alike. */
export function checkCv(
  name: string,
  bytes: Uint8Array,
): { ok: true; format: CvFormat } | CvRefusal {
  const refusal = checkCvNameAndSize(name, bytes.length);
  if (refusal) return refusal;
  const extension = extensionOf(name);
  const format = detectCvFormat(bytes);
  if (format && (extension === '.doc' || !FORMATS_ONLY_AS_DOC.includes(format))) {
    return { ok: true, format };
  }
  if (!extension) return WRONG_KIND;
  return unsupported(
    'wrongContent',
    `The CV is named ${extension}, but its content is not a PDF or Word document. Please save it as one and choose it again.`,
  );
}
