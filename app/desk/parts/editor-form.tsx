import { Button, Group, Text } from '@mantine/core';
import type { ReactNode } from 'react';
import { Form } from '../../ui/form.tsx';
import { Notice } from '../../ui/notice.tsx';
import classes from './editor-form.module.css';
import type { Editor } from './use-editor.ts';

interface Props<Values extends Record<string, unknown>> {
  editor: Editor<Values>;
  saveLabel: string;
  /** What is saved, to be read before it is replaced. */
  savedText: ReactNode;
  children: ReactNode;
}

export function EditorForm<Values extends Record<string, unknown>>(props: Props<Values>) {
  const { editor, saveLabel, savedText, children } = props;
  const { form, mutation, isEdited, isStale } = editor;
  return (
    <Form form={form} mutation={mutation}>
      {children}
      {isStale && <Notice title="Someone saved this while you were editing">{savedText}</Notice>}
      <Group gap="xs" className={isEdited && !isStale ? classes.floating : undefined}>
        {/* The key keeps a second press on Save from landing on Replace. */}
        <Button key={String(isStale)} type="submit" loading={mutation.isPending}>
          {isStale ? 'Replace it with mine' : saveLabel}
        </Button>
        {isEdited && (
          <>
            <Button variant="default" onClick={() => editor.discard()}>
              Discard my edits
            </Button>
            <Text span fz={13} c="dimmed">
              Not saved yet
            </Text>
          </>
        )}
      </Group>
    </Form>
  );
}
