import { createContext } from 'react';
import { PAGE_DATA_ID, type PageData } from '../../server/contract/page-data.ts';

/** As it was when the page was rendered. The worker may have kept that page for months. */
export const PageDataContext = createContext<PageData>({});

export function readPageData(): PageData {
  return JSON.parse(document.getElementById(PAGE_DATA_ID)?.textContent ?? '{}') as PageData;
}
