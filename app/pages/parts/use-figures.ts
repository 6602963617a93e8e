import type { FigureName } from '../../../server/contract/identity/identity.ts';
import { useMessages } from '../../language/messages.ts';
import { useIdentity } from '../../shell/use-identity.ts';

/** These figures in the owner's words where there are any, less those that the owner has hidden. */
export function useFigures(names: FigureName[]) {
  const given = useMessages().figures;
  const { figures } = useIdentity();
  return names.flatMap((name) => {
    const own = figures[name] ?? 'default';
    if (own === 'hidden') return [];
    return own === 'default' ? given[name] : own;
  });
}
