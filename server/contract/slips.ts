import type { FieldName } from './application-fields.ts';
import { isLinkedinField, linkedinUrl, mailAddress, saysNone, tidyAddress } from './typed-text.ts';

const MISPLACED_DOT = /^\.|\.\.|\.@/;
const MISTYPED_DOMAIN = /\.(?:con|cmo|ocm|comm|vom)$|@(?:gmial|gmai|gamil|gnail|hotmial|yaho)\./i;
const PROFILE = /^https:\/\/(?:(?:[a-z]+\.)?linkedin\.com\/(?:mwlite\/)?(?:in|pub)|lnkd\.in)\/./i;

type Slip = 'dot' | 'domain' | 'profile';

const SLIPS: Partial<Record<FieldName, (typed: string) => Slip | null>> = {
  email(typed) {
    const address = mailAddress(typed);
    if (MISPLACED_DOT.test(address)) return 'dot';
    return MISTYPED_DOMAIN.test(address) ? 'domain' : null;
  },
  linkedin(typed) {
    if (saysNone(typed) || !isLinkedinField(typed)) return null;
    const url = linkedinUrl(typed) ?? '';
    return PROFILE.test(url) && !url.includes('%20') ? null : 'profile';
  },
};

/** What a form points out before saving. It never refuses: the person may be right. */
export function slipIn(name: FieldName, typed: string): Slip | null {
  return SLIPS[name]?.(tidyAddress(typed)) ?? null;
}
