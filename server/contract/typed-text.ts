/** PostgreSQL stores neither NUL nor half of a surrogate pair; both come with pasted text. */
export function storable(text: string): string {
  return text.replaceAll('\0', '').replace(/\p{Surrogate}/gu, '\uFFFD');
}

export function tidyParagraphs(text: string): string {
  return storable(text).replace(/\r\n?/g, '\n').trim();
}

export function tidyLine(text: string): string {
  return storable(text)
    .replace(/[\p{Cc}\u2028\u2029]+/gu, ' ')
    .trim();
}

/** Phones wrap copied addresses and numbers in invisible direction marks. */
export function tidyAddress(text: string): string {
  return tidyLine(text.replace(/\p{Cf}/gu, ''));
}

export function countCharacters(text: string): number {
  return Array.from(text).length;
}

/** NFKC turns the full-width letters of a Japanese keyboard into plain ones. */
export function normaliseEmail(email: string): string {
  return tidyAddress(email).normalize('NFKC').toLowerCase();
}

const EMAIL = /^[^\s@,;:<>()[\]\\"]+@(?:[\p{L}\p{M}\p{N}-]+\.)+[\p{L}\p{M}\p{N}-]{2,}$/u;

export function isEmail(email: string): boolean {
  return EMAIL.test(normaliseEmail(email));
}

const WEB_ADDRESS = /^(?:https?:\/\/)?((?:[\p{L}\p{N}-]+\.)+\p{L}{2,}(?:[/?#].*)?)$/iu;

/** The address as an https link, or null when it is no web address. */
export function linkedinUrl(typed: string): string | null {
  const address = tidyAddress(typed).replace(/^\/?in\//i, 'www.linkedin.com/in/');
  const withoutScheme = WEB_ADDRESS.exec(address)?.[1];
  return withoutScheme ? `https://${withoutScheme.replaceAll(' ', '%20')}` : null;
}
