import { Button, FileButton, Group, Input } from '@mantine/core';
import { useEffect, useRef, useState, type ReactNode } from 'react';
import type { Logo } from '../../../server/contract/identity/logo.ts';
import { previewLogo } from '../../../server/contract/identity/operations.ts';
import { request, RequestError } from '../../api/request.ts';
import classes from './identity.module.css';
import { readLogoFile } from './read-logo-file.ts';

interface Props {
  logo: Logo | null;
  error: ReactNode;
  onChange: (logo: Logo | null) => void;
}

export function LogoField({ logo, error, onChange }: Props) {
  const [isReading, setReading] = useState(false);
  const [problem, setProblem] = useState('');
  const clearInput = useRef<() => void>(null);
  // What is typed while the file is on its way must not be overwritten by older values.
  const latest = useRef(onChange);
  useEffect(() => void (latest.current = onChange));

  async function choose(file: File | null) {
    if (!file) return;
    setProblem('');
    setReading(true);
    try {
      const drawn = await request(previewLogo, { json: { logo: await readLogoFile(file) } });
      latest.current(drawn);
    } catch (failure) {
      const named = failure instanceof RequestError ? failure.fields.logo : undefined;
      setProblem(named ?? (failure as Error).message);
    }
    setReading(false);
    clearInput.current?.();
  }

  return (
    <Input.Wrapper
      label="Logo"
      labelElement="div"
      description="PNG, JPEG, WebP or SVG, up to 2 MB. It stands beside the name, so a symbol works best."
      error={problem || error}
      errorProps={{ role: 'alert' }}
    >
      <Group gap="xs" my={6}>
        {logo && <img src={logo.src} alt="The chosen logo" className={classes.chosen} />}
        <FileButton
          accept="image/png,image/jpeg,image/webp,image/svg+xml"
          resetRef={clearInput}
          onChange={(file) => void choose(file)}
        >
          {(props) => (
            <Button variant="default" loading={isReading} {...props}>
              {logo ? 'Choose another logo' : 'Choose a logo'}
            </Button>
          )}
        </FileButton>
        {logo && (
          <Button variant="subtle" onClick={() => onChange(null)}>
            Remove
          </Button>
        )}
      </Group>
    </Input.Wrapper>
  );
}
