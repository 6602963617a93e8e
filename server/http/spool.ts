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

/** Small files reuse buffers too. New ones set off a full collection every few dozen uploads. */
const smallFileRooms: Buffer[] = [];
const MAX_KEPT_ROOMS = 16;

async function withJoined<Result>(chunks: Buffer[], work: (bytes: Buffer) => Promise<Result>) {
  const room = smallFileRooms.pop() ?? Buffer.allocUnsafeSlow(IN_MEMORY_BYTES);
  const size = chunks.reduce((at, chunk) => at + chunk.copy(room, at), 0);
  try {
    return await work(room.subarray(0, size));
  } finally {
    if (smallFileRooms.length < MAX_KEPT_ROOMS) smallFileRooms.push(room);
  }
}

type Admit = (size: number) => Promise<void>;

/** Holds an upload while it arrives: a small one in memory, a large one on disk. */
export class Spool {
  size = 0;
  sha256 = '';
  #chunks: Buffer[] = [];
  #file: FileHandle | undefined;
  #filling: Promise<void> | undefined;

  /** `admit` is told the size with each new piece, before that is kept, and may throw. */
  fill(source: AsyncIterable<Buffer>, admit: Admit): Promise<void> {
    return (this.#filling = this.#fill(source, admit));
  }

  async #fill(source: AsyncIterable<Buffer>, admit: Admit): Promise<void> {
    const hash = createHash('sha256');
    for await (const chunk of source) {
      await admit(this.size + chunk.length);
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
    if (!file) return withJoined(this.#chunks, work);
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
    // A request can outlive its answer, and must not keep the file in memory.
    this.#chunks.length = 0;
    await this.#file?.close();
  }
}
