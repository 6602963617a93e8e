import type { Picture } from '../picture/picture.ts';
import { cutOut } from './cut-strip.ts';
import { textOf, type Engines, type Word } from './engines.ts';
import type { Line } from './find-lines.ts';
import { readEmail, readLinkedin, readPhone, type Contact, type Spotted } from './read-contact.ts';
import { neighbour, readLines, type ReadLine } from './read-lines.ts';
import { readName, spotName } from './read-name.ts';
import { fold } from './spelling.ts';
import { spotEmail, spotLinkedin, spotPhone, type Span } from './spot.ts';

export interface Detail {
  text: string;
  /** The print itself, for a detail that is in doubt: the applicant has to compare the two. */
  cutOut?: Picture;
}

export type Details = Partial<Record<'name' | 'email' | 'phone' | 'linkedin', Detail>>;

/** Details further down than this many lines may be an employer's or a referee's. */
const HEADER_LINES = 16;

function spotAll(lines: ReadLine[], spot: (words: Word[]) => Span | undefined): Spotted[] {
  return lines.flatMap((line) => {
    const span = spot(line.words);
    return span ? [{ line, span }] : [];
  });
}

/** The rest of an address that a narrow column has broken over two lines. */
export function overflow(lines: ReadLine[], line: Line, way: 1 | -1): string | undefined {
  const text = textOf(neighbour(lines, line, way)?.words ?? []);
  return /^[a-z0-9._-]+$/.test(text) && /[a-z]/.test(text) ? text : undefined;
}

/** What a CV says of its owner. A detail that cannot be read is left out. */
export async function readDetails(
  photo: Picture,
  found: Line[],
  engines: Engines,
): Promise<Details> {
  const lines = readLines(photo, found, engines);
  const [[emailAt], [phoneAt], [linkedinAt]] = [
    spotAll(lines, spotEmail),
    spotAll(lines, spotPhone),
    spotAll(lines, spotLinkedin),
  ];
  let linkedin = linkedinAt && (await readLinkedin(photo, linkedinAt, engines));
  if (linkedinAt && linkedin?.endsWith('-')) linkedin += overflow(lines, linkedinAt.line, 1) ?? '';
  const nameLines = spotName(lines, '');
  const heading = lines.filter((line) => nameLines.some(({ middle }) => middle === line.middle));
  const roughName = textOf(heading.flatMap(({ words }) => words));
  const email = emailAt && (await readEmail(photo, emailAt, engines, roughName));
  const phone = phoneAt && (await readPhone(photo, phoneAt, engines));
  const addresses = [linkedin?.split('/').at(-1), email?.text.split('@')[0]].flatMap(
    (it) => it ?? [],
  );
  const name = await readName(photo, lines, engines, addresses);

  const isInHeader = (at?: Spotted) => !!at && lines.indexOf(at.line) < HEADER_LINES;
  const isNamed = name
    .split(/[ -]/)
    .some((part) => part.length > 2 && email?.text.includes(fold(part)));
  const isBroken =
    emailAt && (overflow(lines, emailAt.line, 1) ?? overflow(lines, emailAt.line, -1));
  const present = ({ text, isSure, place }: Contact, isOwn: boolean): Detail =>
    isSure && isOwn ? { text } : { text, cutOut: cutOut(photo, place) };
  return {
    ...(name && { name: { text: name } }),
    // Nothing in an address without the name in it can be checked against the page.
    ...(email && { email: present(email, isNamed && !isBroken) }),
    ...(phone && { phone: present(phone, isInHeader(phoneAt)) }),
    ...(linkedin && { linkedin: { text: linkedin } }),
  };
}
