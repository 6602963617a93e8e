// The least that a durable upload can cost: Koa and multer, writing and syncing one file.
import { randomUUID } from 'node:crypto';
import { writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import multer from '@koa/multer';
import Koa from 'koa';

const folder = process.argv[2];
const server = new Koa()
  .use(multer().single('cv'))
  .use(async (ctx) => {
    const key = randomUUID();
    await writeFile(join(folder, key), ctx.file.buffer, { flush: true });
    ctx.status = 201;
    ctx.body = { key };
  })
  .listen(0, '127.0.0.1', () => process.send(server.address().port));
