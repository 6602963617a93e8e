import type { FileHandle } from 'node:fs/promises';
import { crc32 } from 'node:zlib';
import { openNamelessFile } from '../nameless-file.ts';

/** Bytes set aside on disk, in a file with no name, so that not even a crash leaves them behind. */
export class ScratchFile {
  size = 0;
  crc32 = 0;
  readonly #file: FileHandle;

  private constructor(file: FileHandle) {
    this.#file = file;
  }

  static async open(): Promise<ScratchFile> {
    return new ScratchFile(await openNamelessFile('export'));
  }

  async append(bytes: Buffer): Promise<void> {
    await this.#file.appendFile(bytes);
    this.size += bytes.length;
    this.crc32 = crc32(bytes, this.crc32);
  }

  read(): AsyncIterable<Buffer> {
    return this.#file.createReadStream({ start: 0, autoClose: false });
  }

  close(): Promise<void> {
    return this.#file.close();
  }
}
