import type { TablerIcon } from '@tabler/icons-react';
import type { ReactNode } from 'react';
import { Link } from 'react-router-dom';
import type { Messages } from '../../../server/contract/messages/types.ts';
import { useMessages } from '../../language/messages.ts';
import { ThemeProvider } from '../../shell/theme-provider.tsx';
import classes from './form-page.module.css';
import { Intro } from './intro.tsx';
import { Points } from './points.tsx';
import { Rings } from './rings.tsx';

interface FormPageProps {
  copy: Omit<Messages['findWork'], 'title' | 'description'>;
  icons: TablerIcon[];
  /** Follows the introduction: beside the form, or above it on a phone. */
  details?: ReactNode;
  children: ReactNode;
}

export function FormPage({ copy, icons, details, children }: FormPageProps) {
  const { forms } = useMessages();
  return (
    <div className={`container ${classes.page}`}>
      <div>
        <Intro level="page" eyebrow={copy.eyebrow} heading={copy.heading} lead={copy.lead} />
        {details}
      </div>
      <div className={classes.form}>
        <Rings />
        <div className={classes.card}>
          <ThemeProvider>{children}</ThemeProvider>
        </div>
        <p className={classes.privacy}>
          <Link to="/privacy">{forms.privacyLink}</Link>
        </p>
      </div>
      <Points points={copy.points} icons={icons} />
    </div>
  );
}
