import { Box, Button } from '@mantine/core';
import { IconMail } from '@tabler/icons-react';
import { useMutation } from '@tanstack/react-query';
import { useState, type ComponentProps } from 'react';
import { MAX_BATCH } from '../../../server/contract/desk/inbox-filters.ts';
import { listTemplates } from '../../../server/contract/desk/letter-templates.ts';
import { showToast } from '../../shell/toasts/show-toast.tsx';
import { Dialog } from '../../ui/dialog.tsx';
import { QueryResult } from '../parts/query-result.tsx';
import { useOperation } from '../use-operation.ts';
import { Composer } from './composer.tsx';
import { newDraft, type Draft } from './draft.ts';

type DialogProps = Omit<ComponentProps<typeof Composer>, 'templates'> & { onClose: () => void };

function WriteDialog({ onClose, ...props }: DialogProps) {
  const templates = useOperation(listTemplates);
  return (
    <Dialog title="Write an email" size="62rem" onClose={onClose}>
      <QueryResult query={templates}>
        {({ items }) => <Composer {...props} templates={items} />}
      </QueryResult>
    </Dialog>
  );
}

interface Props {
  /** The applications' numbers. It is asked at the press, so that no later arrival is included. */
  chosen: () => Iterable<number[]> | AsyncIterable<number[]>;
  label?: string;
  onSent?: () => void;
}

export function WriteButton({ chosen, label = 'Write', onSent }: Props) {
  // It outlasts the dialog, so that closing by accident loses nothing.
  const [draft, setDraft] = useState<Draft>();
  const [isOpen, setOpen] = useState(false);
  const open = useMutation({
    async mutationFn() {
      const ids: number[] = [];
      for await (const some of chosen()) {
        if (ids.push(...some) <= MAX_BATCH) continue;
        const message = `You can write to ${MAX_BATCH} at a time. Narrow the list first.`;
        return showToast({ kind: 'error', title: 'Too many are selected', message });
      }
      if (draft?.ids.join() !== ids.join()) setDraft(newDraft(ids));
      setOpen(true);
    },
    meta: { failureTitle: 'The selection did not load' },
  });

  return (
    <>
      <Button
        size="xs"
        fz="sm"
        flex="none"
        variant="default"
        aria-label={label}
        px={{ base: 7, xs: 14 }}
        onClick={() => open.mutate()}
      >
        <Box component="span" display="flex" hiddenFrom="xs">
          <IconMail size={16} aria-hidden />
        </Box>
        <Box component="span" visibleFrom="xs">
          Write
        </Box>
      </Button>
      {isOpen && draft && (
        <WriteDialog
          draft={draft}
          edit={(changes) => setDraft((latest) => latest && { ...latest, ...changes })}
          onClose={() => setOpen(false)}
          onSent={() => {
            setDraft(undefined);
            onSent?.();
          }}
        />
      )}
    </>
  );
}
