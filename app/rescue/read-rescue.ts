import { Decrypter } from 'age-encryption';
import { strFromU8, unzipSync, type Unzipped } from 'fflate';
import {
  envelopeSchema,
  MANIFEST_NAME,
  manifestSchema,
  PART_BYTES,
  RESCUE_VERSION,
  type Manifest,
} from './format.ts';
import { tidyPassphrase } from './passphrase.ts';

const MOST_BYTES = 4 * PART_BYTES;
const MOST_FILES = 65_535;
/** What the age command uses. More would freeze the page, so a damaged digit must not ask for it. */
const HIGHEST_WORK_FACTOR = 18;

const PROBLEMS = {
  foreign: 'This is not a rescue file. Choose the files that end in .zip.age.',
  unreadable: 'This file could not be read. Copy it to this computer, then choose it again.',
  passphrase:
    'The passphrase does not open this file. Check it against the one that the tablet showed: each export has its own.',
  damaged: 'This file is damaged or incomplete. Copy it again, or export it again on the tablet.',
  newer: 'This file was made by a newer release. Update the server, then import it.',
};

/** Its message is for the person at the desk. */
export class RescueError extends Error {
  constructor(problem: keyof typeof PROBLEMS) {
    super(PROBLEMS[problem]);
  }
}

interface OpenedPart {
  manifest: Manifest;
  /** By `storedAs`. */
  files: Map<string, Unzipped[string]>;
}

function assertAgeHeader(bytes: Uint8Array): void {
  const head = String.fromCharCode(...bytes.subarray(0, 80));
  if (!head.startsWith('age-encryption.org/v1\n'))
    throw new RescueError(head === '' ? 'damaged' : 'foreign');
  const workFactor = Number(/\n-> scrypt \S+ (\d+)\n/.exec(head)?.[1]);
  if (!(workFactor <= HIGHEST_WORK_FACTOR)) throw new RescueError('damaged');
}

async function decrypt(bytes: Uint8Array, passphrase: string): Promise<Uint8Array> {
  assertAgeHeader(bytes);
  const decrypter = new Decrypter();
  decrypter.addPassphrase(tidyPassphrase(passphrase));
  try {
    return await decrypter.decrypt(bytes);
  } catch (error) {
    // The library's errors differ only in their words.
    throw new RescueError(String(error).includes('no identity matched') ? 'passphrase' : 'damaged');
  }
}

function unpack(zip: Uint8Array): { json: unknown; files: OpenedPart['files'] } {
  let count = 0;
  let bytes = 0;
  try {
    const unzipped = unzipSync(zip, {
      filter({ size, originalSize }) {
        count += 1;
        bytes += Math.max(size, originalSize);
        if (count > MOST_FILES || bytes > MOST_BYTES) throw new RangeError('The zip is too large.');
        return true;
      },
    });
    const json: unknown = JSON.parse(strFromU8(unzipped[MANIFEST_NAME] ?? new Uint8Array()));
    return { json, files: new Map(Object.entries(unzipped)) };
  } catch {
    throw new RescueError('damaged');
  }
}

/** Opens one part, or throws a `RescueError`. Nothing in it is trusted beyond its shape. */
export async function openPart(file: Blob, passphrase: string): Promise<OpenedPart> {
  if (file.size > MOST_BYTES) throw new RescueError('foreign');
  const bytes = await file.arrayBuffer().catch(() => Promise.reject(new RescueError('unreadable')));
  const { json, files } = unpack(await decrypt(new Uint8Array(bytes), passphrase));

  const envelope = envelopeSchema.safeParse(json).data;
  if (!envelope) throw new RescueError('foreign');
  if (envelope.version > RESCUE_VERSION) throw new RescueError('newer');
  const manifest = manifestSchema.safeParse(json).data;
  if (!manifest) throw new RescueError('damaged');
  return { manifest, files };
}
