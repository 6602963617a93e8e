// A ligature or a cluster of an Indic script has no letter of its own, so a PDF gives the words for
// it as the ActualText of a span. pdf.js passes on only a span's MCID, so the one is renamed the other.
import { decodePDFRawStream, PDFDocument, PDFName, PDFRawStream } from 'pdf-lib';

const NOT_CONTENT = ['Width', 'Length1', 'N'].map((key) => PDFName.of(key));

/** A copy in which pdf.js shows the spans' text. Undefined if it has none, or is encrypted. */
export async function exposeActualText(bytes: Uint8Array): Promise<Uint8Array | undefined> {
  try {
    const pdf = await PDFDocument.load(bytes, { updateMetadata: false, parseSpeed: Infinity });
    let hasChanged = false;
    for (const [ref, object] of pdf.context.enumerateIndirectObjects()) {
      if (!(object instanceof PDFRawStream)) continue;
      if (NOT_CONTENT.some((key) => object.dict.has(key))) continue;
      const content = Buffer.from(decodePDFRawStream(object).decode()).toString('latin1');
      if (!content.includes('/ActualText')) continue;
      object.dict.delete(PDFName.of('Filter'));
      const renamed = Buffer.from(content.replaceAll('/ActualText', '/MCID'), 'latin1');
      pdf.context.assign(ref, PDFRawStream.of(object.dict, renamed));
      hasChanged = true;
    }
    const asItWas = { useObjectStreams: false, updateFieldAppearances: false };
    return hasChanged ? await pdf.save({ ...asItWas, objectsPerTick: Infinity }) : undefined;
  } catch {
    return undefined;
  }
}
