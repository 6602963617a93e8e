import { Button } from '@mantine/core';
import { useMutation } from '@tanstack/react-query';
import { Link } from 'react-router-dom';
import { releaseFromBurst } from '../../../server/contract/desk/bursts.ts';
import { Notice } from '../../ui/notice.tsx';
import { write } from '../write.ts';

interface Props {
  kind: 'application' | 'message';
  id: number;
  burstId: number;
}

export function InBurstNotice({ kind, id, burstId }: Props) {
  const release = useMutation({
    mutationFn: () => write(releaseFromBurst, { json: { ids: [id] } }),
    meta: { failureTitle: 'Nothing was released' },
  });
  const button = (
    <Button size="compact-sm" loading={release.isPending} onClick={() => release.mutate()}>
      Release from the burst
    </Button>
  );
  return (
    <Notice action={button}>
      This {kind} came in <Link to={`/desk/${kind}s?burst=${burstId}`}>a burst</Link>: its network
      address sent unusually many forms. Nothing more goes out for it by itself until you release
      it.
    </Notice>
  );
}
