import { PDFDocument, StandardFonts } from 'pdf-lib';

const SECTIONS = {
  Profile: 'This CV is made up, for the pictures in the manual.',
  Experience: 'Two years at Example Works, on sample projects.',
  Education: 'A degree from Example University.',
};

/** One page that looks like a CV from across a room. */
export async function makeSampleCv({ name, email }, role) {
  const document = await PDFDocument.create({ updateMetadata: false });
  const plain = await document.embedFont(StandardFonts.Helvetica);
  const bold = await document.embedFont(StandardFonts.HelveticaBold);
  const page = document.addPage();
  let y = page.getHeight() - 30;
  const write = (text, font, size, gap) =>
    page.drawText(text, { font, size, x: 56, y: (y -= gap) });

  write(name, bold, 28, 50);
  write(`${role} · ${email}`, plain, 14, 26);
  for (const [heading, text] of Object.entries(SECTIONS)) {
    write(heading, bold, 17, 48);
    write(text, plain, 14, 22);
  }
  return Buffer.from(await document.save());
}
