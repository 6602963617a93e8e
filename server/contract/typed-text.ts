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

const NAME_AND_ADDRESS = /^(?:[^<>@]*|\S+\s*)<([^<>]+)>$/;

/** Where mail goes: what was typed, less what a keyboard or a mail program added to it. */
export function mailAddress(typed: string): string {
  // NFKC turns the full-width letters of a Japanese keyboard into plain ones.
  const text = tidyAddress(typed)
    .replace(/[‘’ʼ´′]/g, "'")
    .normalize('NFKC')
    .replaceAll('。', '.')
    .replace(/[.,;]$/, '');
  const address = NAME_AND_ADDRESS.exec(text)?.[1]?.trim() ?? text;
  return address.replace(/^mailto:\s*([^?]*).*/i, '$1');
}

/** One spelling for each address, by which a person's records are found. */
export function normaliseEmail(email: string): string {
  return mailAddress(email).toLowerCase();
}

const EMAIL = /^[^\s@,;:<>()[\]\\"]+@(?:[\p{L}\p{M}\p{N}-]+\.)+[\p{L}\p{M}\p{N}-]{2,}$/u;

export function isEmail(email: string): boolean {
  return EMAIL.test(normaliseEmail(email));
}

const WEB_ADDRESS = /^(?:https?:\/\/)?((?:[\p{L}\p{N}-]+\.)+\p{L}{2,}(?:[/?#].*)?)$/iu;

/** Without one of these, "tess.testwick" is somebody's handle. */
const SURELY_A_SITE = /\/|^www\.|\.(?:com|org|net|io|dev|me)$/i;
const LINKEDIN_IN_TEXT = /(?:^|[\s:(<["])((?:https?:\/\/)?(?:[a-z]+\.)?linkedin\.com\/.*)/i;
const REMARK_AFTER = /\s[([|–—-].*|[>\]").,;]+$/;

const withHost = (typed: string) => tidyAddress(typed).replace(/^\/?in\//i, 'www.linkedin.com/in/');

/** The address as an https link, or null when it is no web address. */
export function linkedinUrl(typed: string): string | null {
  const text = withHost(typed);
  const address = LINKEDIN_IN_TEXT.exec(text)?.[1]?.replace(REMARK_AFTER, '') ?? text;
  const withoutScheme = SURELY_A_SITE.test(address) && WEB_ADDRESS.exec(address)?.[1];
  return withoutScheme ? `https://${withoutScheme.replaceAll(' ', '%20')}` : null;
}

export const saysNone = (typed: string) => /^(?:n[/.]?a\.?|no|none|nil|[–—-]*)$/i.test(typed);

/** Also what gives no link but looks like an address, since a tablet may be holding it. */
export function isLinkedinField(typed: string): boolean {
  return saysNone(typed) || WEB_ADDRESS.test(withHost(typed)) || linkedinUrl(typed) !== null;
}
