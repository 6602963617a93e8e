import { Link } from 'react-router-dom';
import { brand, footer } from '../../content.ts';
import { Logo } from '../logo.tsx';
import classes from './footer.module.css';
import { InstallButton } from './install-button.tsx';

export function Footer() {
  return (
    <footer className={`on-pine ${classes.footer}`}>
      <div className={`container ${classes.row}`}>
        <div>
          <Logo />
          <p className={classes.tagline}>{brand.tagline}</p>
        </div>
        <InstallButton />
      </div>
      <div className={`container ${classes.row} ${classes.smallPrint}`}>
        <p>{`Powered by ${brand.provider}`}</p>
        <nav aria-label="Footer">
          <Link to="/privacy">{footer.privacy}</Link>
          {/* Plain links: each is a page of its own, outside the site's layout. */}
          <a href="/kiosk">{footer.kiosk}</a>
          <a href="/desk">{footer.desk}</a>
        </nav>
      </div>
    </footer>
  );
}
