/** Why `fetch` got no answer from `who`, for staff to read. */
export function explainSilence(who: string, error: unknown): string {
  const cause = error instanceof Error && error.name !== 'AbortError' ? error.cause : undefined;
  if (!(cause instanceof Error)) return `${who} did not answer in time.`;
  return `${who} cannot be reached (${'code' in cause ? String(cause.code) : cause.message}).`;
}
