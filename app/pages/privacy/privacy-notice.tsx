import { useMessages } from '../../language/messages.ts';
import classes from './notice-section.module.css';

/** The whole notice below its title. It has no link and needs no network, so a kiosk can show it. */
export function PrivacyNotice() {
  return Object.values(useMessages().privacy.sections).map(({ heading, paragraphs }) => (
    <section key={heading} className={classes.section}>
      <h2>{heading}</h2>
      <div>
        {paragraphs.map((paragraph) => (
          <p key={paragraph}>{paragraph}</p>
        ))}
      </div>
    </section>
  ));
}
