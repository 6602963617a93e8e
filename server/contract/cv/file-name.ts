import type { CvFormat } from './detect-format.ts';

/** The extension under which a computer opens this content. */
export function extensionFor(format: CvFormat): string {
  if (format === 'pdf') return '.pdf';
  return format.endsWith('docx') ? '.docx' : '.doc';
}

/** Its own name, with the right extension added, and no mark that could show it backwards. */
export function downloadName({ name, format }: { name: string; format: CvFormat }): string {
  const shown = name.replace(/\p{Bidi_Control}/gu, '').trim();
  const extension = extensionFor(format);
  return shown.toLowerCase().endsWith(extension) ? shown : shown + extension;
}
