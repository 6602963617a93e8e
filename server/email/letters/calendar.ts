import ical, { ICalCalendarMethod } from 'ical-generator';
import type { Meeting } from '../../contract/desk/letters.ts';
import { after, MINUTE } from '../../contract/time.ts';

interface Interview {
  id: string;
  meeting: Meeting;
  summary: string;
  organizer: { name: string; email: string };
  attendees: string[];
  stamp: Date;
}

/**
 * The calendar file that `recipient` gets. Attendees go by their address alone: a name would be a
 * quoted parameter, in which iCalendar cannot escape a quote.
 */
export function calendarFile(interview: Interview, recipient: string) {
  const { id, meeting, summary, organizer, attendees, stamp } = interview;
  // A calendar program ignores a request that its own user seems to have sent.
  const isOwn = recipient.toLowerCase() === organizer.email.toLowerCase();
  const method = isOwn ? ICalCalendarMethod.PUBLISH : ICalCalendarMethod.REQUEST;
  const calendar = ical({ method, prodId: { company: 'Hirebell', product: 'Hirebell' } });
  calendar.createEvent({
    id,
    stamp,
    start: new Date(meeting.startsAt),
    end: after(meeting.startsAt, meeting.minutes * MINUTE),
    summary,
    location: meeting.place,
    organizer: { ...organizer, name: organizer.name.replace(/["\\]/g, "'") },
    attendees: isOwn ? [] : attendees.map((email) => ({ email, rsvp: true })),
  });
  return { method, content: calendar.toString() };
}
