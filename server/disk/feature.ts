import { sql } from 'kysely';
import * as z from 'zod/mini';
import { MINUTE, SECOND, since } from '../contract/time.ts';
import { defineFeature } from '../define-feature.ts';
import { ApiError } from '../http/api-error.ts';
import type { Route } from '../http/route.ts';
import { IN_MEMORY_BYTES } from '../http/spool.ts';
import { checkWhileUploading, isPublicUpload } from '../http/upload-checks.ts';
import { wholeNumberSetting } from '../setting-types.ts';
import { isOutOfSpace } from '../store/outage.ts';
import { createRoom, type Level } from './room.ts';
import { createWarning } from './warning.ts';

const WATCH_MS = 10 * SECOND;
/** A quota, or PostgreSQL's own disk, shows only in a write that fails. That is believed so long. */
const FAILURE_MEMORY_MS = 5 * MINUTE;

const noRoom = () =>
  new ApiError('unavailable', 'The server has no room just now. Please try again later.', {
    retryAfterSeconds: 60,
  });

/** Keeps a reserve of disk for staff, by refusing the public's uploads first. */
export const disk = defineFeature({
  settings: z.object({ DISK_RESERVE_MB: z.optional(wholeNumberSetting(0, 1_000_000_000)) }),
  create(services, { DISK_RESERVE_MB }) {
    const { store, now, log } = services;
    const room = createRoom(store, DISK_RESERVE_MB);
    const warn = createWarning(services, room.reserve);
    let failedAt: Date | undefined;
    let timer: NodeJS.Timeout | undefined;

    async function look(options?: { isRepeated: boolean }): Promise<Level> {
      const hasFailed = failedAt && since(failedAt, now()) < FAILURE_MEMORY_MS;
      const level = hasFailed ? 'full' : await room.level();
      await warn(level, options);
      return level;
    }

    async function watch() {
      try {
        await room.tendBallast();
        // Another instance, with room of its own, clears the warning when it starts.
        await look({ isRepeated: store.dialect === 'postgres' });
      } catch (error) {
        log.warn({ error }, 'disk not watched');
      }
    }

    async function refuseIfFull(underWay = 0) {
      if ((await room.level(underWay)) !== 'full') return;
      await warn('full');
      throw noRoom();
    }

    const refusedFirst = ({ operation, handle }: Route): Route => ({
      operation,
      async handle(ctx, staff) {
        await refuseIfFull();
        // A small file is not on the disk until it is whole.
        checkWhileUploading(ctx, ({ size, isWhole }) =>
          isWhole || size > IN_MEMORY_BYTES ? refuseIfFull(size) : undefined,
        );
        try {
          const answer = await handle(ctx, staff);
          if (ctx.status === 201) failedAt = undefined;
          return answer;
        } catch (error) {
          if (isOutOfSpace(error)) failedAt = now();
          throw error;
        }
      },
    });

    const givenRoom = ({ operation, handle }: Route): Route => ({
      operation,
      handle(ctx, staff) {
        room.makeRoomForStaff();
        return handle(ctx, staff);
      },
    });

    /** A hosted PostgreSQL turns read-only when its disk fills, and so is a standby. */
    async function isWritable() {
      if (store.dialect === 'sqlite') return true;
      const { rows } = await sql<{ isReadOnly: boolean }>`
        select current_setting('transaction_read_only')::boolean as "isReadOnly"`.execute(store.db);
      return !rows[0]?.isReadOnly;
    }

    return {
      wrapRoute(route) {
        const { access, path } = route.operation;
        if (isPublicUpload(route.operation)) return refusedFirst(route);
        return access !== 'anyone' || /^\/api\/(session|account)/.test(path)
          ? givenRoom(route)
          : route;
      },
      provides: {
        lowDiskBytes: () => 2 * room.reserve,
        acceptsApplications: async () => (await look()) !== 'full' && isWritable(),
      },
      async gauges() {
        const { onDisk, inDatabase } = await room.measure();
        const gauge = (name: string, help: string, value: number) => ({
          name,
          help,
          samples: [{ value }],
        });
        return [
          gauge('disk_free_bytes', 'Free on the disk of SQLite, or of temporary files.', onDisk),
          gauge('disk_reusable_bytes', 'Free pages in the SQLite file.', inDatabase),
          gauge('disk_reserve_bytes', 'The room below which uploads are refused.', room.reserve),
        ];
      },
      async start() {
        await watch();
        timer = setInterval(() => void watch(), WATCH_MS).unref();
      },
      stop: async () => clearInterval(timer),
    };
  },
});
