import files from 'virtual:reader-files';
import { MEGABYTE } from '../../../server/contract/format-size.ts';
import { MINUTE, SECOND } from '../../../server/contract/time.ts';
import { canAskForCamera } from '../../camera/open-camera.ts';
import { fetchFile, missingFiles, sizeOfAll } from './fetch-files.ts';
import { openReader } from './open-reader.ts';
import { currentVerdict, readerStatus, setVerdict } from './status.ts';
import { drawTrialPage, TRIAL_EMAIL } from './trial-page.ts';

const FILES = Object.values(files);
export const READER_BYTES = sizeOfAll(FILES);
/** The reader never takes the room that applications need. */
const SPARE_BYTES = 100 * MEGABYTE;
const STALLED_AFTER_MS = MINUTE;
const SLOWEST_TRIAL_MS = 20 * SECOND;
/** A module with one SIMD instruction. Both engines need them, and Safari has them from 16.4. */
const SIMD_PROBE = Uint8Array.from([
  0, 97, 115, 109, 1, 0, 0, 0, 1, 5, 1, 96, 0, 1, 123, 3, 2, 1, 0, 10, 10, 1, 8, 0, 65, 0, 253, 15,
  253, 98, 11,
]);

const isSupported = () =>
  canAskForCamera() &&
  'caches' in window &&
  'WebAssembly' in window &&
  WebAssembly.validate(SIMD_PROBE);

let download: { stop: AbortController; isWhole: Promise<boolean> } | undefined;

/** Carries on from the last whole file. */
async function fetchMissing(stop: AbortController): Promise<boolean> {
  let stalling: ReturnType<typeof setTimeout> | undefined;
  try {
    const missing = await missingFiles(FILES);
    if (missing.length === 0) return true;
    let left = sizeOfAll(missing);
    const { quota = Infinity, usage = 0 } = (await navigator.storage?.estimate?.()) ?? {};
    if (quota - usage < left + SPARE_BYTES) throw new DOMException('Full.', 'QuotaExceededError');
    const advance = (count: number) => {
      clearTimeout(stalling);
      stalling = setTimeout(() => stop.abort(), STALLED_AFTER_MS);
      const fetched = Math.floor(100 * (1 - (left -= count) / READER_BYTES));
      const shown = readerStatus.get();
      if (!('fetched' in shown) || shown.fetched !== fetched) readerStatus.set({ fetched });
    };
    for (const file of missing) {
      stalling ??= setTimeout(() => stop.abort(), STALLED_AFTER_MS);
      await fetchFile(file, stop.signal, advance);
    }
    return true;
  } catch (error) {
    const isFull = error instanceof DOMException && error.name === 'QuotaExceededError';
    readerStatus.set({ problem: isFull ? 'no-space' : 'unreachable' });
    return false;
  } finally {
    clearTimeout(stalling);
    download = undefined;
  }
}

export const stopFetching = () => download?.stop.abort();

async function runTrial(signal: AbortSignal): Promise<void> {
  const reader = openReader();
  signal.addEventListener('abort', reader.close);
  try {
    await reader.started;
    const began = performance.now();
    await reader.take(drawTrialPage());
    const { email } = await reader.details();
    await reader.page();
    const took = performance.now() - began;
    if (email?.text !== TRIAL_EMAIL) setVerdict({ problem: 'failed' });
    else setVerdict(took > SLOWEST_TRIAL_MS ? { problem: 'slow' } : { seconds: took / SECOND });
  } catch {
    // Either a visitor came, or the reader has reported its own failure.
  } finally {
    reader.close();
  }
}

/**
 * Fetches what is missing, and then reads the built-in page if that is still to do. The signal ends
 * the trial, which might take the page down under a visitor, but the download goes on.
 */
export async function prepareReader(signal: AbortSignal): Promise<void> {
  if (!isSupported()) return readerStatus.set({ problem: 'unsupported' });
  const stop = new AbortController();
  download ??= { stop, isWhole: fetchMissing(stop) };
  if (!(await download.isWhole)) return;
  const verdict = currentVerdict();
  readerStatus.set(verdict ?? { isUntested: true });
  if (!verdict && !signal.aborted) await runTrial(signal);
}
