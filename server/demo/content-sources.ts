import type { ContentSources } from '../http/security-headers.ts';
import { isDemoSetUp, type DemoSettings } from './settings.ts';

/** Daily carries the call's audio. It has fallback domains for networks that block its first. */
const DAILY_HOSTS = ['*.daily.co', '*.dailywebrtc.com', '*.dailywebrtc.net', '*.pluot.blue'];

/**
 * Vapi's API is absent because only the server talks to it. So is the Sentry project of Daily's
 * own, to which its library would otherwise report failed connections.
 */
export function contentSources(settings: DemoSettings): ContentSources {
  if (!isDemoSetUp(settings)) return {};

  return {
    // The noise filter is WebAssembly, run in a worklet that is made from a blob.
    'script-src': ['https://*.daily.co', "'wasm-unsafe-eval'", 'blob:'],
    'connect-src': DAILY_HOSTS.flatMap((host) => [`https://${host}`, `wss://${host}`]),
    'worker-src': ['blob:'],
    'media-src': ['blob:'],
  };
}
