import { getInstallState } from '../../app/shell/install.ts';

/** Read at launch: once it is full screen, an installed app no longer reports itself as one. */
export const installedAtLaunch = getInstallState() === 'installed';

/**
 * Browsers grant full screen only on a tap, and take it back for a file picker. Safari on an iPad
 * leaves it whenever someone types, so there the installed app is the only way.
 */
export function enterFullScreen(): void {
  if (!document.fullscreenEnabled || document.fullscreenElement) return;
  if ('standalone' in navigator) return;
  void Promise.allSettled([document.documentElement.requestFullscreen({ navigationUI: 'hide' })]);
}
