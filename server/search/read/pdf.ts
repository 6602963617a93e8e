import { getDocumentProxy } from 'unpdf';
import { MAX_TEXT_LENGTH, Unreadable } from './reading.ts';

const MAX_PAGES = 100;

export async function readPdf(bytes: Buffer): Promise<string> {
  const pdf = await getDocumentProxy(new Uint8Array(bytes), { verbosity: 0 }).catch(
    (error: unknown) => {
      const isLocked = error instanceof Error && error.name === 'PasswordException';
      throw isLocked ? new Unreadable('locked') : error;
    },
  );
  try {
    let text = '';
    const lastPage = Math.min(pdf.numPages, MAX_PAGES);
    for (let number = 1; number <= lastPage && text.length < MAX_TEXT_LENGTH; number++) {
      const { items } = await (await pdf.getPage(number)).getTextContent();
      for (const item of items) if ('str' in item) text += item.hasEOL ? `${item.str}\n` : item.str;
      text += '\n\n';
    }
    return text;
  } finally {
    await pdf.destroy();
  }
}
