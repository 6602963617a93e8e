import { freePort } from '../support/scratch.js';

/** A loopback port where nothing listens. As a browser's proxy, it blocks every other host. */
export const DEAD_END = { host: '127.0.0.1', port: await freePort() };
