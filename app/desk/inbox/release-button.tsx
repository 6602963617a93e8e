import { Button } from '@mantine/core';
import { useMutation } from '@tanstack/react-query';
import { useState } from 'react';
import { releaseFromBurst } from '../../../server/contract/desk/bursts.ts';
import { releaseCalls } from '../../../server/contract/follow-up/staff-operations.ts';
import { showToast } from '../../shell/toasts/show-toast.tsx';
import { ConfirmDialog } from '../../ui/confirm-dialog.tsx';
import { counted } from '../wording.ts';
import { write } from '../write.ts';
import { eachMatch, type ShownList } from './each-match.ts';
import type { Selection } from './use-selection.ts';

interface Props {
  list: ShownList;
  selection: Selection;
  /** In words, for "Select all". */
  total: string;
}

const AFTER_A_BURST = {
  application:
    'Their calls, emails and deliveries go on. Those from a kiosk or a poster still wait under “To release” to be screened.',
  message: 'Their alerts and deliveries go on.',
};

export function ReleaseButton({ list, selection, total }: Props) {
  const [isAsking, setAsking] = useState(false);

  const { noun } = list.kind;
  const isForFair = list.query.queue === 'awaiting-release';

  async function release() {
    let [released, left] = [0, 0];
    for await (const ids of selection.isAll ? eachMatch(list) : [selection.ids]) {
      const { count } = await (isForFair
        ? write(releaseCalls, { json: { applicationIds: ids } })
        : write(releaseFromBurst, { json: { ids } }));
      released += count;
      left += ids.length - count;
    }
    selection.clear();
    showToast({
      kind: released > 0 ? 'success' : 'error',
      title: `${counted(released, noun)} released`,
      message:
        left > 0
          ? `${counted(left, noun)} had been released already, or cannot be. Each one’s record says why.`
          : isForFair
            ? 'Each goes on to its next step. A call waits for its applicant’s daytime, on a calling day.'
            : AFTER_A_BURST[noun],
    });
  }
  const some = useMutation({ mutationFn: release, meta: { failureTitle: 'The release failed' } });

  return (
    <>
      <Button
        size="xs"
        fz="sm"
        flex="none"
        loading={some.isPending}
        onClick={() => (selection.isAll ? setAsking(true) : some.mutate())}
      >
        Release
      </Button>
      {isAsking && (
        <ConfirmDialog
          title="Release all?"
          confirmLabel="Release all"
          isDestructive={false}
          onConfirm={release}
          onClose={() => setAsking(false)}
        >
          {total} will be released, including any that are not on the screen.
        </ConfirmDialog>
      )}
    </>
  );
}
