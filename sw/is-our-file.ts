const MEDIA_TYPES = { '.js': /javascript/, '.css': /css/ };

/** Tells this release's files from a Wi-Fi portal's page, which comes with any status and address. */
export async function isOurFile(
  url: string,
  response: Response,
  releaseFiles: string[],
): Promise<boolean> {
  if (response.status !== 200) return false;
  const { pathname } = new URL(url);
  if (pathname.endsWith('.html')) {
    // No portal, and no other release, knows this release's hashed script names.
    // Only an attribute counts, since the owner's own text may mention anything.
    const scripts = [...(await response.clone().text()).matchAll(/="\/(assets\/[\w.-]+\.js)"/g)];
    return scripts.length > 0 && scripts.every(([, file = '']) => releaseFiles.includes(file));
  }
  const mediaType = response.headers.get('Content-Type') ?? '';
  const expected = Object.entries(MEDIA_TYPES).find(([ending]) => pathname.endsWith(ending));
  return !response.redirected && (expected?.[1].test(mediaType) ?? !mediaType.includes('html'));
}
