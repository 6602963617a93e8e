import { Box, Stack, Title } from '@mantine/core';
import type { ReactNode } from 'react';
import { Logo } from '../../shell/logo.tsx';
import { useDeskTitle } from '../parts/use-desk-title.ts';
import classes from './sign-in-layout.module.css';

/** The layout of the pages that need no session: signing in, and using a one-time link. */
export function SignInLayout({ title, children }: { title: string; children: ReactNode }) {
  useDeskTitle(title);
  return (
    <div className={classes.layout}>
      <header className="on-pine">
        <Box component="a" href="/" c="inherit" td="none" me="auto">
          <Logo size={40} />
        </Box>
        <p>Every applicant, from the site and the fair, on one desk.</p>
      </header>
      <Stack component="main" w="min(100%, 27rem)" m="auto" px="1.5rem" py="2.5rem">
        <Title fz="2rem" lh={1.1}>
          {title}
        </Title>
        {children}
      </Stack>
    </div>
  );
}
