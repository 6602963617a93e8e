import { createHash } from 'node:crypto';
import type { FileHandle } from 'node:fs/promises';
import { openNamelessFile } from '../nameless-file.ts';

export const IN_MEMORY_BYTES = 1024 * 1024;

/** Large files take turns in memory, so that many uploads at once cost about as much as one. */
let largeFileTurn: Promise<unknown> = Promise.resolve();
let largeFileRoom: WeakRef<Buffer> | undefined;

/** One buffer serves turn after turn. New ones would pile up faster than they are collected. */
function roomFor(size: number): Buffer {
  const kept = largeFileRoom?.deref();
  if (kept && kept.length >= size) return kept;
  const room = Buffer.allocUnsafeSlow(size);
  largeFileRoom = new WeakRef(room);
  return room;
}

/** Holds an upload while it arrives: a small one in memory, a large one on disk. */
export class Spool {
  size = 0;
  sha256 = '';
  #chunks: Buffer[] = [];
  #file: FileHandle | undefined;
  #filling: Promise<void> | undefined;

  fill(source: AsyncIterable<Buffer>): Promise<void> {
    return (this.#filling = this.#fill(source));
  }

  async #fill(source: AsyncIterable<Buffer>): Promise<void> {
    const hash = createHash('sha256');
    for await (const chunk of source) {
      hash.update(chunk);
      this.size += chunk.length;
      this.#chunks.push(chunk);
      if (this.size <= IN_MEMORY_BYTES) continue;
      this.#file ??= await openNamelessFile('upload');
      for (const waiting of this.#chunks.splice(0)) await this.#file.appendFile(waiting);
    }
    this.sha256 = hash.digest('hex');
  }

  /** The bytes are valid only until `work` ends. */
  withBytes<Result>(work: (bytes: Buffer) => Promise<Result>): Promise<Result> {
    const file = this.#file;
    if (!file) return work(Buffer.concat(this.#chunks));
    const result = largeFileTurn.then(async () => {
      const { buffer, bytesRead } = await file.read(roomFor(this.size), 0, this.size, 0);
      if (bytesRead !== this.size) throw new Error('A spooled upload was read back short.');
      return work(buffer.subarray(0, bytesRead));
    });
    largeFileTurn = result.catch(() => {});
    return result;
  }

  /** The source must have ended or been destroyed. */
  async discard(): Promise<void> {
    await this.#filling?.catch(() => {});
    await this.#file?.close();
  }
}
