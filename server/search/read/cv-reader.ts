import { fork, type ChildProcess } from 'node:child_process';
import { once } from 'node:events';
import { createRequire } from 'node:module';
import { constants, getPriority, setPriority } from 'node:os';
import { extname } from 'node:path';
import { pathToFileURL } from 'node:url';
import { MEGABYTE } from '../../contract/format-size.ts';
import { MINUTE, SECOND } from '../../contract/time.ts';
import type { Reply, Request } from './reader-process.ts';
import type { CvFile, Reading } from './reading.ts';

/** In pieces, so that the server never holds a whole large file for the reader's sake. */
interface StoredFile extends Pick<CvFile, 'format'> {
  pieces: AsyncIterable<Buffer>;
}

const LIMITS = {
  maxCpuMs: 20 * SECOND,
  maxMemoryBytes: 512 * MEGABYTE,
  /** For a parser that waits for ever, and so uses no processor time. */
  maxWaitMs: 5 * MINUTE,
  idleMs: 15 * SECOND,
  /** It leaves enough of `maxCpuMs` to finish the step that has begun. */
  recognitionMs: 16 * SECOND,
};

/** A reader that holds Tesseract stays below this, and still has room for a phone's photograph. */
const FIT_SHARE = 0.65;

/** How the watchdog ends the process, and how V8 does when its heap is full. */
const LIMIT_SIGNALS: (string | null)[] = ['SIGKILL', 'SIGABRT'];

function startProcess({ maxCpuMs, maxMemoryBytes, recognitionMs }: typeof LIMITS): ChildProcess {
  const extension = extname(import.meta.url);
  const loader = () => pathToFileURL(createRequire(import.meta.url).resolve('tsx')).href;
  const child = fork(
    new URL(`reader-process${extension}`, import.meta.url),
    [process.pid, maxCpuMs, maxMemoryBytes, recognitionMs].map(String),
    {
      // Only a run from the sources needs TypeScript read.
      execArgv: extension === '.ts' ? ['--import', loader()] : [],
      // It parses strangers' files, so it is given none of the server's secrets.
      env: { DISABLE_SYSTEM_FONTS_LOAD: '1' },
      serialization: 'advanced',
      stdio: ['ignore', 'ignore', 'ignore', 'ipc'],
    },
  );
  // A failure between two files concerns nobody; `ask` hears of one during a file.
  child.on('error', () => {});
  const priority = Math.max(getPriority(), constants.priority.PRIORITY_BELOW_NORMAL);
  if (child.pid) setPriority(child.pid, priority);
  return child;
}

async function hand(child: ChildProcess, { format, pieces }: StoredFile): Promise<void> {
  // If sending fails the process is gone, and its exit says why.
  const send = (request: Request) => new Promise((resolve) => child.send(request, resolve));
  for await (const piece of pieces) await send({ piece });
  await send({ format });
}

/** Null if the process was ended for passing a limit. */
async function ask(
  child: ChildProcess,
  file: StoredFile,
  signal: AbortSignal,
): Promise<Reply | null> {
  const settled = new AbortController();
  const options = { signal: AbortSignal.any([signal, settled.signal]) };
  const replied = once(child, 'message', options).then(([reply]) => reply as Reply);
  const ended = once(child, 'exit', options).then(() => {
    if (LIMIT_SIGNALS.includes(child.signalCode)) return null;
    throw new Error(`The reader ended with ${child.signalCode ?? child.exitCode}.`);
  });
  const handed = hand(child, file).then(() => replied);
  return Promise.race([handed, replied, ended]).finally(() => settled.abort());
}

/**
 * Reads one CV at a time in a process of its own, because a thread shares the server's memory and
 * cannot be held to a limit on buffers. The process is kept between files, and ended when idle.
 */
export class CvReader {
  readonly #limits: typeof LIMITS;
  #child: ChildProcess | undefined;
  #timer: NodeJS.Timeout | undefined;
  #isReading = false;
  #isClosed = false;

  constructor(limits: Partial<typeof LIMITS> = {}) {
    this.#limits = { ...LIMITS, ...limits };
  }

  get pid(): number | undefined {
    return this.#child?.pid;
  }

  /** Rejects only for a fault that is not the file's, so that trying again makes sense. */
  async read(file: StoredFile, signal: AbortSignal): Promise<Reading> {
    signal.throwIfAborted();
    if (!this.#child?.connected) this.#child = startProcess(this.#limits);
    this.#endIn(this.#limits.maxWaitMs);
    this.#isReading = true;
    let reply: Reply | null = null;
    try {
      reply = await ask(this.#child, file, signal);
      return reply?.reading ?? { text: '', problem: 'too-complex' };
    } finally {
      this.#isReading = false;
      // What one large file left behind must not count against the next.
      const isFit = reply !== null && reply.memoryBytes < this.#limits.maxMemoryBytes * FIT_SHARE;
      if (isFit && !this.#isClosed) this.#endIn(this.#limits.idleMs);
      else this.#end();
    }
  }

  /** A file that is being read is finished first. */
  close(): void {
    this.#isClosed = true;
    if (!this.#isReading) this.#end();
  }

  #end() {
    clearTimeout(this.#timer);
    this.#child?.kill('SIGTERM');
    this.#child = undefined;
  }

  #endIn(ms: number) {
    clearTimeout(this.#timer);
    this.#timer = setTimeout(() => this.#end(), ms).unref();
  }
}
