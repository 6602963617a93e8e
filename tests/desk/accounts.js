import { apiClient } from '../support/api-client.js';

export const OWNER = {
  name: 'Test Owner',
  email: 'owner@example.com',
  password: 'a made-up passphrase',
};

export const RECRUITER = {
  name: 'Test Recruiter',
  email: 'recruiter@example.com',
  password: 'another made-up passphrase',
};

/** The last one-time link in what the server or a command printed. */
export const linkIn = (text) => text.match(/http\S+\/desk\/join#\S+/g)?.at(-1);

export const tokenOf = (link) => new URL(link).hash.slice(1);

/** An API client that keeps its cookies, as one browser would. */
export function cookieClient(url, ownHeaders = {}) {
  const cookies = new Map();
  const cookie = () => [...cookies.values()].join('; ');

  async function request(path, { headers, ...options } = {}) {
    const answer = await apiClient(url).request(path, {
      ...options,
      headers: { Cookie: cookie(), ...ownHeaders, ...headers },
    });
    for (const line of answer.headers.getSetCookie()) {
      cookies.set(line.split('=')[0], line.split(';')[0]);
    }
    return answer;
  }

  return {
    request,
    cookie,
    desk: (path, options) => request(`/api/desk${path}`, options),
    accept: (link, person) =>
      request('/api/account-links/accept', { json: { token: tokenOf(link), ...person } }),
    signIn: ({ email, password, code }) =>
      request('/api/session', { json: { email, password, code } }),
    user: async () => (await request('/api/session')).body.user,
  };
}

/** For `startApp`: creates the owner, and gives their signed-in client. */
export async function joinAsOwner(app, headers) {
  const owner = cookieClient(app.url, headers);
  await owner.accept(linkIn(app.notices.join('\n')), OWNER);
  return owner;
}

export async function joinByInvitation(app, inviter, person = RECRUITER, role = 'recruiter') {
  const { body } = await inviter.desk('/team/invitations', { json: { email: person.email, role } });
  const member = cookieClient(app.url);
  await member.accept(body.url, person);
  return member;
}
