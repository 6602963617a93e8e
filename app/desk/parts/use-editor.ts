import { useForm } from '@mantine/form';
import { useMutation } from '@tanstack/react-query';
import type { ChangeEvent } from 'react';
import * as z from 'zod/mini';
import type { FieldErrors } from '../../../server/contract/errors.ts';
import { queryClient } from '../../api/query-client.ts';
import { showToast } from '../../shell/toasts/show-toast.tsx';
import { refreshScreen } from '../write.ts';
import { useUnsavedEdits } from './use-unsaved-edits.ts';

export interface EditorOptions<Values> {
  /** The URL that loads what is edited, or any name for something that does not exist yet. */
  source: string;
  /** The shape of the form's values, valid or not. */
  schema: z.ZodMiniType<Values>;
  saved: Values;
  revision: string;
  validate?: (values: Values) => FieldErrors;
  /** Resolves to what `source` would load. */
  save: (values: Values, basedOn: string) => Promise<unknown>;
  savedMessage: string;
  onSaved?: () => void;
}

export type Editor<Values extends Record<string, unknown>> = ReturnType<typeof useEditor<Values>>;

/** Edits something that has a revision. It shows what is saved until there are edits. */
export function useEditor<Values extends Record<string, unknown>>(options: EditorOptions<Values>) {
  const { source, schema, saved, revision, validate, save, savedMessage, onSaved } = options;
  const editsSchema = z.object({ values: schema, basedOn: z.string() });
  const [edits, setEdits] = useUnsavedEdits(
    source,
    editsSchema as z.ZodMiniType<{ values: Values; basedOn: string }>,
  );
  const values = edits?.values ?? saved;
  // It holds only the errors.
  const form = useForm<Values>({ initialValues: saved, validate: () => validate?.(values) ?? {} });

  const mutation = useMutation<unknown, Error, Values>({
    // Over a newer revision that is on screen, the button says that it replaces it.
    mutationFn: () => save(values, revision),
    onSuccess(answer) {
      queryClient.setQueryData([source, undefined], answer);
      setEdits(null);
      showToast({ kind: 'success', title: 'Saved', message: savedMessage });
      onSaved?.();
    },
    onError: refreshScreen,
  });

  function edit(changes: Partial<Values>) {
    if (mutation.isPending) return;
    const edited = { ...values, ...changes };
    // Mending one field leaves the other marks, and typing never adds one.
    const problems = Object.entries(validate?.(edited) ?? {});
    form.setErrors(Object.fromEntries(problems.filter(([path]) => path in form.errors)));
    setEdits({ values: edited, basedOn: edits?.basedOn ?? revision });
  }

  return {
    values,
    form,
    mutation,
    isEdited: edits !== null,
    isStale: edits !== null && edits.basedOn !== revision && !mutation.isPending,
    edit,
    /** The props of a control that holds text. */
    field: <Name extends keyof Values & string>(name: Name) => ({
      'data-path': name,
      error: form.errors[name],
      value: values[name],
      onChange: (event: ChangeEvent<{ value: string }>) =>
        edit({ [name]: event.currentTarget.value } as Partial<Values>),
    }),
    discard() {
      form.clearErrors();
      mutation.reset();
      setEdits(null);
    },
  };
}
