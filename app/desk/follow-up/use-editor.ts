import { useForm } from '@mantine/form';
import { useMutation } from '@tanstack/react-query';
import * as z from 'zod/mini';
import type { Operation } from '../../../server/contract/operation.ts';
import { queryClient } from '../../api/query-client.ts';
import { urlOf } from '../../api/url-of.ts';
import { showToast } from '../../shell/toasts/show-toast.tsx';
import { useUnsavedEdits } from '../parts/use-unsaved-edits.ts';
import { refreshScreen } from '../write.ts';

interface Options<Values> {
  /** The operation that loads what is edited. */
  source: Operation;
  /** The shape of the form's values, valid or not. */
  schema: z.ZodMiniType<Values>;
  saved: Values;
  revision: string;
  save: (values: Values, basedOn: string) => Promise<unknown>;
  savedMessage: string;
}

export type Editor<Values extends Record<string, unknown>> = ReturnType<typeof useEditor<Values>>;

/** Edits something that has a revision. It shows what is saved until there are edits. */
export function useEditor<Values extends Record<string, unknown>>(options: Options<Values>) {
  const { source, schema, saved, revision, save, savedMessage } = options;
  const editsSchema = z.object({ values: schema, basedOn: z.string() });
  const [edits, setEdits] = useUnsavedEdits(
    source.path,
    editsSchema as z.ZodMiniType<{ values: Values; basedOn: string }>,
  );
  const values = edits?.values ?? saved;
  // It holds only the errors.
  const form = useForm<Values>({ initialValues: saved });

  const mutation = useMutation<unknown, Error, Values>({
    // Over a newer revision that is on screen, the button says that it replaces it.
    mutationFn: () => save(values, revision),
    onSuccess(answer) {
      queryClient.setQueryData([urlOf(source), undefined], answer);
      setEdits(null);
      showToast({ kind: 'success', title: 'Saved', message: savedMessage });
    },
    onError: refreshScreen,
  });

  return {
    values,
    form,
    mutation,
    isEdited: edits !== null,
    isStale: edits !== null && edits.basedOn !== revision && !mutation.isPending,
    edit(changes: Partial<Values>) {
      if (mutation.isPending) return;
      form.clearErrors();
      setEdits({ values: { ...values, ...changes }, basedOn: edits?.basedOn ?? revision });
    },
    discard() {
      form.clearErrors();
      mutation.reset();
      setEdits(null);
    },
  };
}
