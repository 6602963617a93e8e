import { useDocumentTitle } from '@mantine/hooks';
import { brand } from '../../content.ts';

/** Titles stay in the browser's history after an erasure, so never pass a person's name. */
export function useDeskTitle(title: string): void {
  useDocumentTitle(`${title} · ${brand.name} desk`);
}
