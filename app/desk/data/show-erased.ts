import type { Erased } from '../../../server/contract/desk/erasure.ts';
import { showToast } from '../../shell/toasts/show-toast.tsx';
import { stillHeldBy } from '../destinations/already-sent.tsx';

/** `amount` is such as "3 messages". Nothing is called erased while the server is still at it. */
export function showErased(amount: string, answers: Erased[]): void {
  const places = new Set(answers.flatMap(({ sentTo = [] }) => sentTo));
  const [title, state] = answers.some(({ isUnderWay }) => isUnderWay)
    ? ['Being erased', `Erasing ${amount} takes a while. It goes on even if you close this page.`]
    : ['Erased', `${amount} erased for good.`];
  showToast({ kind: 'success', title, message: `${state} ${stillHeldBy([...places])}`.trim() });
}
