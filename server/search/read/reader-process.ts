// The entry of the process that `CvReader` starts. Its arguments are its limits.
import { Worker } from 'node:worker_threads';
import { readText } from './read-text.ts';
import type { CvFile, Reading } from './reading.ts';

/** A file's pieces come one by one. Its format comes last, and asks for the reading. */
export type Request = { piece: Buffer } | Pick<CvFile, 'format'>;

export interface Reply {
  reading: Reading;
  memoryBytes: number;
}

const [serverPid, maxCpuMs, maxMemoryBytes, recognitionMs] = process.argv.slice(2).map(Number);

// A parser that loops never yields, so another thread keeps watch. It counts processor time, as
// a process of low priority may wait long for its turn, and all memory, as buffers are off the heap.
const WATCHDOG = `
  const { parentPort, workerData: limits } = require('node:worker_threads');
  let since;
  parentPort.on('message', () => (since = process.cpuUsage()));
  setInterval(() => {
    const { user, system } = process.cpuUsage(since);
    const isTooSlow = since && (user + system) / 1000 > limits.maxCpuMs;
    const isTooLarge = process.memoryUsage.rss() > limits.maxMemoryBytes;
    const isOrphan = process.ppid !== limits.serverPid;
    if (isTooSlow || isTooLarge || isOrphan) process.kill(process.pid, 'SIGKILL');
  }, 50);
`;

const watchdog = new Worker(WATCHDOG, {
  eval: true,
  execArgv: [],
  workerData: { serverPid, maxCpuMs, maxMemoryBytes },
});
watchdog.unref();

// pdf.js leaves some of its promises unheard when a file is damaged.
process.on('unhandledRejection', () => {});

const pieces: Buffer[] = [];

process.on('message', (request: Request) => {
  if ('piece' in request) return void pieces.push(request.piece);
  watchdog.postMessage('a new file');
  const file = { ...request, bytes: Buffer.concat(pieces.splice(0)) };
  void readText(file, { recognitionMs }).then((reading) =>
    process.send?.({ reading, memoryBytes: process.memoryUsage.rss() } satisfies Reply),
  );
});
