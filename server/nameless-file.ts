import { randomUUID } from 'node:crypto';
import { open, unlink, type FileHandle } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';

/** Unlinked at once, so that not even a killed server leaves somebody's data in the temp folder. */
export async function openNamelessFile(purpose: 'upload' | 'export'): Promise<FileHandle> {
  const path = join(tmpdir(), `hirebell-${purpose}-${randomUUID()}`);
  const file = await open(path, 'wx+', 0o600);
  await unlink(path);
  return file;
}
