const OUTAGE_CODE = new RegExp(
  [
    '^SQLITE_(FULL|IOERR|BUSY|LOCKED|CANTOPEN|READONLY|NOMEM|CORRUPT|NOTADB)',
    '^E(NOSPC|DQUOT|FBIG|ROFS|IO|MFILE|NFILE)$',
    '^E(CONNREFUSED|CONNRESET|PIPE|TIMEDOUT|HOSTUNREACH|NETUNREACH|NOTFOUND|AI_AGAIN)$',
    // PostgreSQL's classes: connection, sign-in, missing database, deadlock, resources, shutdown, I/O.
    '^(08|28|3D|40|53|55|57|58)[0-9A-Z]{3}$',
    // A standby, after a failover.
    '^25006$',
  ].join('|'),
);

/** pg gives these no code. */
const OUTAGE_MESSAGE =
  /^(Connection terminated|Client has encountered a connection error|Client was closed|timeout exceeded when trying to connect|driver has already been destroyed)/;

/** Whether the disk or the database failed us, as opposed to a fault in our own code. */
export function isOutage(error: unknown): boolean {
  if (!(error instanceof Error)) return false;
  if ('code' in error && OUTAGE_CODE.test(String(error.code))) return true;
  return OUTAGE_MESSAGE.test(error.message) || isOutage(error.cause);
}

/** Whether the database says that the pages which a query read are damaged. */
export const isCorruption = (error: unknown) =>
  error instanceof Error && 'code' in error && /^(SQLITE_CORRUPT|XX001)/.test(String(error.code));

/** The last is PostgreSQL's `disk_full`. */
export const isOutOfSpace = (error: unknown) =>
  error instanceof Error &&
  'code' in error &&
  ['SQLITE_FULL', 'ENOSPC', 'EDQUOT', '53100'].includes(String(error.code));
