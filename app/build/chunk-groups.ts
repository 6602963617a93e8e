import type { Rolldown } from 'vite';

/** Each takes these files with all that they import, short of what an earlier group has taken. */
const GROUPS = {
  // What every page starts with. It comes first, so that the home page needs nothing of the next.
  base: [
    'node_modules/react-dom/client.js',
    'icons/IconCheck.mjs',
    'icons/IconDownload.mjs',
    'app/errors/error-boundary.tsx',
    'app/errors/start-error-reporting.ts',
    'app/language/load-messages.ts',
    'app/shell/install.ts',
    'app/shell/logo.tsx',
    'app/shell/public-config.ts',
    'app/shell/theme/base.css',
    'app/shell/theme/theme-choice.ts',
    'server/contract/paths.ts',
  ],
  // What the kiosk's start screen needs of the outbox's code.
  tablet: [
    'app/offline/updates.ts',
    'app/offline/use-stored.ts',
    'server/contract/events/cv-link-signer.ts',
    'server/contract/identity/logo.ts',
    'server/contract/openings/opening.ts',
    'sw/tablet.ts',
  ],
  outbox: [
    'app/api/request.ts',
    'app/offline/keep-offline.ts',
    'app/offline/run-offline.ts',
    'app/offline/submit.ts',
    'app/offline/use-outbox.ts',
    'server/contract/events/cv-link.ts',
    'server/contract/events/event.ts',
    'server/contract/events/note.ts',
    'server/contract/form-context.ts',
    'server/contract/reference.ts',
    'server/contract/service-operations.ts',
    'sw/outbox/screening-links.ts',
  ],
  mantine: [
    'CloseButton/CloseButton.mjs',
    'use-reduced-motion/use-reduced-motion.mjs',
    'Chip/Chip.mjs',
    'Group/Group.mjs',
    'Loader/Loader.mjs',
    'icons/IconArrowRight.mjs',
    'icons/IconPhoneCall.mjs',
    'use-did-update/use-did-update.mjs',
    'use-window-event/use-window-event.mjs',
    'app/forms/field-look.ts',
    'app/ui/chip-look.ts',
    'app/shell/theme-provider.tsx',
    'app/shell/toasts/show-toast.tsx',
  ],
};

/**
 * Left alone, the bundler cuts what the forms share into dozens of tiny chunks. Each is a round
 * trip to the worker, which is most of what a slow tablet spends on starting the kiosk.
 */
export const CHUNK_GROUPS: Rolldown.CodeSplittingGroup[] = Object.entries(GROUPS).map(
  ([name, files]) => ({ name, test: (id) => files.some((file) => id.endsWith(`/${file}`)) }),
);
