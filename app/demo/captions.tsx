import { useMessages } from '../language/messages.ts';
import classes from './captions.module.css';
import type { Caption } from './demo-state.ts';

interface CaptionsProps {
  captions: Caption[];
  /** What to call the side that is not the recruiter. */
  applicant: string;
}

export function Captions({ captions, applicant }: CaptionsProps) {
  const { conversation } = useMessages();
  return (
    // oxlint-disable-next-line jsx-a11y/no-noninteractive-tabindex -- a keyboard must be able to scroll it
    <div className={classes.captions} role="log" aria-label={conversation.captions} tabIndex={0}>
      <div>
        {captions.map(({ speaker, text, partial }, index) => (
          // A screen reader would announce each partial caption, so it gets only the final one.
          <p key={index} data-speaker={speaker} aria-hidden={partial || undefined}>
            <b>{speaker === 'recruiter' ? conversation.speakers.recruiter : applicant}</b> {text}
          </p>
        ))}
      </div>
    </div>
  );
}
