import { setTimeout as delay } from 'node:timers/promises';
import { PDFDocument, StandardFonts } from 'pdf-lib';
import { makePdf } from '../support/documents.js';
import { encodedApplication } from '../support/raw-http.js';
import { startServer } from '../support/server-process.js';
import { cvText } from './cv-text.js';
import { atMost, millisecondsFor } from './measure.js';
import { post } from './requests.js';

/** The hard case: slow to read, but a small file, which nothing tells from an ordinary one beforehand. */
async function makeLongPdf() {
  const document = await PDFDocument.create();
  const font = await document.embedFont(StandardFonts.Helvetica);
  for (let page = 0; page < 100; page++) {
    document.addPage().drawText(cvText(page), { font, size: 10, lineHeight: 18, x: 40, y: 800 });
  }
  return Buffer.from(await document.save());
}

export async function benchBacklog(onEnd) {
  const server = await startServer({ RATE_LIMIT_PER_MINUTE: '0' });
  onEnd(server.dispose);
  const large = await encodedApplication({ cv: await makeLongPdf() });
  const cv = await makePdf(cvText(0), { size: 200_000 });
  for (let count = 0; count < 200; count++) await post(server.url, large);

  const ms = await millisecondsFor(async () => {
    const { applicationId } = (await server.apply({ cv })).body;
    const state = async () =>
      (await server.desk(`/applications/${applicationId}/cv/text`)).body.state;
    while ((await state()) === 'waiting') await delay(50);
    if ((await state()) !== 'read') throw new Error('The ordinary CV could not be read.');
  });
  return [
    {
      measure: 'An ordinary CV is read, sent after 200 of 100 pages',
      ...atMost(ms / 1000, 5, 's'),
    },
  ];
}
