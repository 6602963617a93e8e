import * as z from 'zod/mini';
import { urlSetting } from '../../setting-types.ts';

/** A provider's address, with or without the `ending` that its requests add. */
export function apiUrlSetting(fallback: string, ending = '') {
  const tail = new RegExp(`(?:${ending})?/*$`);
  const url = urlSetting('https', 'http').check(
    z.refine((typed) => !/^[^/]+\/\/[^/]*@/.test(typed), 'must hold no user or password.'),
    z.overwrite((typed) => typed.replace(tail, '')),
  );
  return z._default(url, fallback);
}
