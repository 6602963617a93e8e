import { Link } from 'react-router-dom';
import { BRAND } from '../../../server/contract/brand.ts';
import { useMessages } from '../../language/messages.ts';
import { Logo } from '../logo.tsx';
import classes from './footer.module.css';
import { InstallButton } from './install-button.tsx';

export function Footer() {
  const { footer, tagline } = useMessages().shell;
  return (
    <footer className={`on-pine ${classes.footer}`}>
      <div className={`container ${classes.row}`}>
        <div>
          <Logo />
          <p className={classes.tagline}>{tagline}</p>
        </div>
        <InstallButton />
      </div>
      <div className={`container ${classes.row} ${classes.smallPrint}`}>
        <p>{footer.poweredBy({ provider: BRAND.provider })}</p>
        <nav aria-label={footer.label}>
          <Link to="/privacy">{footer.privacy}</Link>
          {/* Plain links: each is a page of its own, outside the site's layout. */}
          <a href="/kiosk">{footer.kiosk}</a>
          <a href="/desk">{footer.desk}</a>
        </nav>
      </div>
    </footer>
  );
}
