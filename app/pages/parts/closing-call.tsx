import { Link } from 'react-router-dom';
import { BookDemoLink } from '../../shell/book-demo-link.tsx';
import { buttonClass } from '../../shell/button-class.ts';
import { LogoMark } from '../../shell/logo.tsx';
import classes from './closing-call.module.css';
import { Intro } from './intro.tsx';
import { Reveal } from './reveal.tsx';
import { Rings } from './rings.tsx';

export function ClosingCall(props: { heading: string; lead: string; contactLabel: string }) {
  return (
    <section className={`container ${classes.section}`}>
      <Reveal className={classes.panel}>
        <Intro level="section" heading={props.heading} lead={props.lead}>
          <BookDemoLink />
          <Link to="/contact" className={buttonClass('secondary')}>
            {props.contactLabel}
          </Link>
        </Intro>
        <div className={classes.bell}>
          <Rings />
          <LogoMark size={220} />
        </div>
      </Reveal>
    </section>
  );
}
