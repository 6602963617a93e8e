import { useState } from 'react';
import {
  addMyCv,
  requestMyErasure,
  stopMyCalls,
} from '../../server/contract/follow-up/applicant-operations.ts';
import { request } from '../api/request.ts';
import { UploadForm } from '../cv-link/upload-form.tsx';
import { Intro } from '../pages/parts/intro.tsx';
import { Conversation } from '../screening/conversation.tsx';
import type { ConversationProps } from '../screening/use-answers.ts';
import { Card, Choice, Done } from './choice.tsx';
import classes from './my-application.module.css';

const DATE = new Intl.DateTimeFormat('en-GB', { dateStyle: 'long' });

export function ApplicationView(props: ConversationProps) {
  const { token, application, onChange: setApplication } = props;
  const [hasSentCv, setHasSentCv] = useState(false);
  const { company, reference, receivedAt, cvCount, calls, isErasureRequested } = application;
  const { screening, isForAnswersOnly } = application;
  const params = { token };

  return (
    <>
      <Intro
        level="page"
        eyebrow={`Reference ${reference}`}
        heading="Your application"
        lead={`${company} received it on ${DATE.format(new Date(receivedAt))}.`}
      />
      <div className={classes.cards}>
        {!isErasureRequested && (
          <Card
            heading={screening.standing === 'questions' ? 'A few questions' : 'Where you stand'}
          >
            <Conversation {...props} />
          </Card>
        )}
        {!isForAnswersOnly && !isErasureRequested && (
          <Card heading="Your CV">
            {hasSentCv ? (
              <Done isNews>Your CV has arrived.</Done>
            ) : (
              <>
                <p>
                  {cvCount > 0
                    ? 'We have your CV. If you send a newer one, our recruiters see both.'
                    : 'We do not have your CV yet.'}
                </p>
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
            heading="Automated calls"
            explanation="You agreed to a screening call with an AI voice. If you stop it, your application still stands, and you can answer any open question in writing."
            label="Stop calls"
            isMade={calls === 'stopped'}
            madeText="Calls are stopped. Our AI will not phone you."
            make={() => request(stopMyCalls, { params }).then(setApplication)}
          />
        )}
        {!isForAnswersOnly && (
          <Choice
            heading="Your data"
            explanation="You can ask us to erase this application, with its CV, your answers and any call transcript. That also withdraws it."
            label="Ask for erasure"
            confirmLabel="Yes, erase my application"
            isMade={isErasureRequested}
            madeText="We have your request, and calls and emails have stopped. Once our staff have erased your application, this link no longer opens."
            make={() => request(requestMyErasure, { params }).then(setApplication)}
          />
        )}
      </div>
    </>
  );
}
