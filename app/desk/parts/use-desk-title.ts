import { useDocumentTitle } from '@mantine/hooks';
import { useIdentity } from '../../shell/use-identity.ts';

/** Titles stay in the browser's history after an erasure, so never pass a person's name. */
export function useDeskTitle(title: string): void {
  useDocumentTitle(`${title} · ${useIdentity().name} desk`);
}
