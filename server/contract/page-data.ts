import type { Identity } from './identity/identity.ts';
import type { PublicOpening } from './openings/opening.ts';

/** What the privacy notice has to describe. A service that is off is left out. */
export interface ServicesInUse {
  calls?: true;
  demo?: true;
  email?: true;
  destinations?: true;
  errorReports?: true;
  retentionDays?: number;
}

/** What a page shows that only the running server knows. It travels inside the page's HTML. */
export interface PageData {
  identity?: Identity;
  /** Ends the address of the share image, once that is the owner's. */
  pictureQuery?: string;
  services?: ServicesInUse;
  openings?: PublicOpening[];
  /** On an opening's page: that opening, open or closed, or null if there is none. */
  opening?: PublicOpening | null;
}

export const PAGE_DATA_ID = 'page-data';

/** Where a page's template takes its head and its body. One without these is served as it is. */
export const HEAD_SLOT = '<!--head-->';
export const BODY_SLOT = '<!--body-->';

/** The build writes the renderer beside the folder of the site. */
export const RENDERER_FILE = 'render-page.mjs';

export interface PageRequest {
  /** With its language's prefix. */
  path: string;
  template: string;
  origin: string;
  data: PageData;
}
