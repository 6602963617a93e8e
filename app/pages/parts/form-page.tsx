import type { TablerIcon } from '@tabler/icons-react';
import type { ReactNode } from 'react';
import { Link } from 'react-router-dom';
import { formPrivacyLink, type contact } from '../../content.ts';
import { ThemeProvider } from '../../shell/theme-provider.tsx';
import classes from './form-page.module.css';
import { Intro } from './intro.tsx';
import { Points } from './points.tsx';
import { Rings } from './rings.tsx';

interface FormPageProps {
  copy: typeof contact;
  icons: TablerIcon[];
  children: ReactNode;
}

export function FormPage({ copy, icons, children }: FormPageProps) {
  return (
    <div className={`container ${classes.page}`}>
      <Intro level="page" eyebrow={copy.eyebrow} heading={copy.heading} lead={copy.lead} />
      <div className={classes.form}>
        <Rings />
        <div className={classes.card}>
          <ThemeProvider>{children}</ThemeProvider>
        </div>
        <p className={classes.privacy}>
          <Link to="/privacy">{formPrivacyLink}</Link>
        </p>
      </div>
      <Points points={copy.points} icons={icons} />
    </div>
  );
}
