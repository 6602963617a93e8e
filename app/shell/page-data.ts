import { createContext } from 'react';
import { PAGE_DATA_ID, type PageData } from '../../server/contract/page-data.ts';

const embedded =
  typeof document === 'undefined' ? null : document.getElementById(PAGE_DATA_ID)?.textContent;

/** As it was when the page was rendered. The worker may have kept that page for months. */
export const servedData = JSON.parse(embedded ?? '{}') as PageData;

export const PageDataContext = createContext(servedData);
