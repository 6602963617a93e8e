import { IconCheck } from '@tabler/icons-react';
import { useMessages } from '../../language/messages.ts';
import { Drawing } from './drawing.tsx';
import classes from './cv-picture.module.css';
import paper from './paper.module.css';

export function CvPicture() {
  const { description, heading, skills, verdict } = useMessages().pictures.cv;
  return (
    <Drawing description={description} className={`${paper.paper} ${classes.cv}`}>
      <div className={classes.letterhead}>
        <i />
        <i />
      </div>
      <b>{heading}</b>
      {skills.map((skill) => (
        <p key={skill}>
          <i />
          <mark>{skill}</mark>
          <i />
          <i />
        </p>
      ))}
      <span className={`${paper.verdict} ${classes.found}`}>
        <IconCheck size="1.1em" stroke={3} />
        {verdict}
      </span>
    </Drawing>
  );
}
