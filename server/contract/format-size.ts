const KILOBYTE = 1024;
export const MEGABYTE = 1024 * KILOBYTE;
export const GIGABYTE = 1024 * MEGABYTE;

/** Counts in 1,024s, as the limit on a CV does, so that the largest CV reads as "20 MB". */
export function formatSize(bytes: number, locale = 'en'): string {
  if (bytes < MEGABYTE) return `${Math.ceil(bytes / KILOBYTE).toLocaleString(locale)} kB`;
  const [size, unit] = bytes < GIGABYTE ? [bytes / MEGABYTE, 'MB'] : [bytes / GIGABYTE, 'GB'];
  return `${size.toLocaleString(locale, { maximumFractionDigits: 1 })} ${unit}`;
}
