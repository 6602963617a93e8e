import { isEmail, normaliseEmail } from '../../server/contract/typed-text.ts';

const COMMON_DOMAINS = [
  'gmail.com',
  'outlook.com',
  'hotmail.com',
  'yahoo.com',
  'icloud.com',
  'googlemail.com',
  'protonmail.com',
  'hotmail.co.uk',
  'yahoo.co.uk',
];

/** Real providers that are one typo away from a common one. */
const LOOK_ALIKES = ['mail.com', 'email.com', 'ymail.com', 'cloud.com'];

const MISTYPED_ENDINGS: [RegExp, string][] = [
  [/\.(con|cmo|ocm|vom|xom|cim|cpm|comm|coom)$/, '.com'],
  [/\.(eud|ed|edi|edy|eduu)$/, '.edu'],
  [/\.(ogr|orh|prg)$/, '.org'],
  [/\.(nte|ner|nett)$/, '.net'],
];

/** One letter added, left out or changed, or two neighbours swapped. */
function isOneSlipFrom(typed: string, meant: string): boolean {
  if (typed === meant) return false;
  let at = 0;
  while (typed[at] === meant[at]) at += 1;
  const restMatches = (skipTyped: number, skipMeant: number) =>
    typed.slice(at + skipTyped) === meant.slice(at + skipMeant);
  const swapped = typed[at] === meant[at + 1] && typed[at + 1] === meant[at];
  return (
    restMatches(1, 0) || restMatches(0, 1) || restMatches(1, 1) || (swapped && restMatches(2, 2))
  );
}

function likelyDomain(typed: string): string {
  const domain = MISTYPED_ENDINGS.reduce(
    (mended, [mistake, ending]) => mended.replace(mistake, ending),
    typed.replace(/[,.]+/g, '.').replace(/\.$/, ''),
  );
  if (LOOK_ALIKES.includes(domain)) return domain;
  return COMMON_DOMAINS.find((common) => isOneSlipFrom(domain, common)) ?? domain;
}

/** The address that was probably meant, or null when nothing looks wrong. */
export function suggestEmail(typed: string): string | null {
  const [, mailbox, domain] = /^([^@]+)@+([^@]+)$/.exec(typed.trim()) ?? [];
  if (!mailbox || !domain) return null;
  const suggestion = `${mailbox}@${likelyDomain(normaliseEmail(domain))}`.replaceAll(' ', '');
  const differs = normaliseEmail(suggestion) !== normaliseEmail(typed);
  return differs && isEmail(suggestion) ? suggestion : null;
}
