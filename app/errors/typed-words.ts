/** Only hashes are kept, so that a kiosk does not hold one visitor's words while serving the next. */
const typed = new Set<number>();

export function wordsOf(text: string): string[] {
  return text.toLowerCase().match(/[a-z]+/g) ?? [];
}

/** Notes what a field holds. A crash unmounts the form, so this cannot wait for the error. */
export function rememberField(field: unknown): void {
  if (!(field instanceof HTMLInputElement || field instanceof HTMLTextAreaElement)) return;
  for (const word of wordsOf(field.value)) typed.add(fingerprint(word));
}

export function wasTyped(word: string): boolean {
  return typed.has(fingerprint(word));
}

function fingerprint(word: string): number {
  let hash = 0;
  for (const letter of word) hash = (Math.imul(hash, 31) + letter.charCodeAt(0)) | 0;
  return hash;
}
