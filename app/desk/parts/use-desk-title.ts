import { useDocumentTitle } from '@mantine/hooks';
import { BRAND } from '../../../server/contract/brand.ts';

/** Titles stay in the browser's history after an erasure, so never pass a person's name. */
export function useDeskTitle(title: string): void {
  useDocumentTitle(`${title} · ${BRAND.name} desk`);
}
