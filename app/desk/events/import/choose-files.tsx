import { Button, InputWrapper, Stack, TextInput } from '@mantine/core';
import { useMutation } from '@tanstack/react-query';
import { useId, useState } from 'react';
import { inspectFiles, type Inspection } from '../../../rescue/import-rescue.ts';
import { Card } from '../../../ui/card.tsx';
import { FileProblems } from './file-problems.tsx';
import classes from './import.module.css';

export function ChooseFiles({ onOpened }: { onOpened: (inspection: Inspection) => void }) {
  const id = useId();
  const [files, setFiles] = useState<File[]>([]);
  const [passphrase, setPassphrase] = useState('');
  const open = useMutation({
    mutationFn: () => inspectFiles(files, passphrase),
    onSuccess: (inspection) => inspection.parts.length > 0 && onOpened(inspection),
  });

  return (
    <Card
      title="For a tablet that cannot get online"
      description="Export in the tablet’s staff panel, and bring the files here. They are opened in this browser. If the tablet syncs later, or you import twice, nothing is duplicated."
    >
      <Stack
        component="form"
        maw="32rem"
        onSubmit={(event) => {
          event.preventDefault();
          open.mutate();
        }}
      >
        <InputWrapper id={id} label="Rescue files" description="Choose every part of one export.">
          <input
            id={id}
            className={classes.files}
            type="file"
            aria-describedby={`${id}-description`}
            multiple
            required
            onChange={(event) => setFiles([...(event.currentTarget.files ?? [])])}
          />
        </InputWrapper>
        <TextInput
          label="Passphrase"
          description="The five groups that the tablet showed. Case, spaces and dashes do not matter."
          classNames={{ input: classes.passphrase }}
          autoComplete="off"
          autoCapitalize="characters"
          spellCheck={false}
          required
          withAsterisk={false}
          value={passphrase}
          onChange={(event) => setPassphrase(event.currentTarget.value)}
        />
        {open.data && <FileProblems inspection={open.data} />}
        <div>
          <Button type="submit" loading={open.isPending}>
            Open files
          </Button>
        </div>
      </Stack>
    </Card>
  );
}
