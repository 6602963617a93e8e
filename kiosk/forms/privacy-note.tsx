import layout from '../layout/layout.module.css';

/** The address is plain text, because a link would lead out of the kiosk. */
export function PrivacyNote() {
  return (
    <p className={layout.muted}>
      We use your details for recruiting, and the next person cannot see them. Read more at{' '}
      {location.host}/privacy.
    </p>
  );
}
