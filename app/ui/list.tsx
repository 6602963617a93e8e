import type { ReactNode } from 'react';
import classes from './list.module.css';

export function List({ children }: { children: ReactNode }) {
  return <ul className={classes.list}>{children}</ul>;
}

interface ListItemProps {
  icon?: ReactNode;
  title: ReactNode;
  /** `h3` lets a screen reader jump from item to item. */
  titleAs?: 'strong' | 'h3';
  /** Stands under the title. */
  detail: ReactNode;
  /** Stands at the end of the line. */
  children?: ReactNode;
}

export function ListItem(props: ListItemProps) {
  const { icon, title, titleAs: Title = 'strong', detail, children } = props;
  return (
    <li className={classes.item}>
      {icon}
      <div className={classes.text}>
        <Title className={classes.title} dir="auto">
          {title}
        </Title>
        <div className={classes.detail}>{detail}</div>
      </div>
      {children}
    </li>
  );
}
