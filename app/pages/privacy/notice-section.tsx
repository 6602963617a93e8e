import classes from './notice-section.module.css';

export interface Section {
  heading: string;
  /** One that is empty or false is left out, and so is a section with none left. */
  paragraphs: readonly (string | false | undefined)[];
}

export function NoticeSection({ heading, paragraphs }: Section) {
  const shown = paragraphs.filter(Boolean);
  if (shown.length === 0) return null;
  return (
    <section className={classes.section}>
      <h2>{heading}</h2>
      <div>
        {shown.map((paragraph, index) => (
          <p key={index} dir="auto">
            {paragraph}
          </p>
        ))}
      </div>
    </section>
  );
}
