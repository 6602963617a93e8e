import { useState } from 'react';
import {
  addMyCv,
  requestMyErasure,
  stopMyCalls,
} from '../../server/contract/follow-up/applicant-operations.ts';
import { request } from '../api/request.ts';
import { UploadForm } from '../cv-link/upload-form.tsx';
import { useMessages } from '../language/messages.ts';
import { Intro } from '../pages/parts/intro.tsx';
import { Conversation } from '../screening/conversation.tsx';
import type { ConversationProps } from '../screening/use-answers.ts';
import { Card, Choice, Done } from './choice.tsx';
import classes from './my-application.module.css';

export function ApplicationView(props: ConversationProps) {
  const { token, application, onChange: setApplication } = props;
  const [hasSentCv, setHasSentCv] = useState(false);
  const { company, reference, receivedAt, cvCount, calls, isErasureRequested } = application;
  const { screening, isForAnswersOnly } = application;
  const params = { token };
  const { locale, applicant: words } = useMessages();
  const date = new Date(receivedAt).toLocaleDateString(locale === 'en' ? 'en-GB' : locale, {
    dateStyle: 'long',
  });

  return (
    <>
      <Intro
        level="page"
        eyebrow={words.reference({ reference })}
        heading={words.heading}
        lead={words.received({ company, date })}
      />
      <div className={classes.cards}>
        {!isErasureRequested && (
          <Card heading={screening.standing === 'questions' ? words.questions : words.standing}>
            <Conversation {...props} />
          </Card>
        )}
        {!isForAnswersOnly && !isErasureRequested && (
          <Card heading={words.cv.heading}>
            {hasSentCv ? (
              <Done isNews>{words.cv.arrived}</Done>
            ) : (
              <>
                <p>{cvCount > 0 ? words.cv.held : words.cv.missing}</p>
                <UploadForm
                  upload={(input) =>
                    request(addMyCv, { ...input, params }).then((changed) => {
                      setApplication(changed);
                      setHasSentCv(true);
                    })
                  }
                />
              </>
            )}
          </Card>
        )}
        {!isForAnswersOnly && calls !== 'none' && (
          <Choice
            {...words.calls}
            isMade={calls === 'stopped'}
            make={() => request(stopMyCalls, { params }).then(setApplication)}
          />
        )}
        {!isForAnswersOnly && (
          <Choice
            {...words.erasure}
            isMade={isErasureRequested}
            make={() => request(requestMyErasure, { params }).then(setApplication)}
          />
        )}
      </div>
    </>
  );
}
