import { Button, Input, TextInput } from '@mantine/core';
import { useId, useState } from 'react';
import { inspectFiles, type Inspection } from '../../../rescue/import-rescue.ts';
import { Panel } from '../../parts/panel.tsx';
import { useAction } from '../../use-action.ts';
import { FileProblems } from './file-problems.tsx';
import classes from './import.module.css';

export function ChooseFiles({ onOpened }: { onOpened: (inspection: Inspection) => void }) {
  const id = useId();
  const [files, setFiles] = useState<File[]>([]);
  const [passphrase, setPassphrase] = useState('');
  const [failed, setFailed] = useState<Inspection>();

  const open = useAction(async () => {
    setFailed(undefined);
    const inspection = await inspectFiles(files, passphrase);
    (inspection.parts.length > 0 ? onOpened : setFailed)(inspection);
  });

  return (
    <Panel
      title="For a tablet that cannot get online"
      description="Export in the tablet’s staff panel, and bring the files here. They are opened in this browser. If the tablet syncs later, or you import twice, nothing is duplicated."
    >
      <form
        className={classes.form}
        onSubmit={(event) => {
          event.preventDefault();
          open.run();
        }}
      >
        <Input.Wrapper id={id} label="Rescue files" description="Choose every part of one export.">
          <input
            id={id}
            className={classes.files}
            type="file"
            aria-describedby={`${id}-description`}
            multiple
            required
            onChange={(event) => setFiles([...(event.currentTarget.files ?? [])])}
          />
        </Input.Wrapper>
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
        {failed && <FileProblems inspection={failed} />}
        <div>
          <Button type="submit" loading={open.isBusy}>
            Open files
          </Button>
        </div>
      </form>
    </Panel>
  );
}
