import * as z from 'zod/mini';
import { requiredText, typedText } from '../check.ts';
import type { Operation } from '../operation.ts';
import { emailSchema, nameSchema } from '../submissions.ts';
import { countCharacters, tidyAddress } from '../typed-text.ts';

export const PASSWORD_LENGTH = { min: 10, max: 200 } as const;
export const LINK_LIFETIME_DAYS = { 'first-run': 7, invitation: 7, reset: 1 } as const;
/** The page that takes a link. Its token follows in the fragment, which no server or log sees. */
export const JOIN_PAGE = '/desk/join';

const roleSchema = z.enum(['owner', 'recruiter'], 'The role must be owner or recruiter.');
const purposeSchema = z.enum(['first-run', 'invitation', 'reset']);
const userSchema = z.object({
  userId: z.int(),
  name: z.string(),
  email: z.string(),
  role: roleSchema,
});

export type Role = z.infer<typeof roleSchema>;
export type LinkPurpose = z.infer<typeof purposeSchema>;
export type User = z.infer<typeof userSchema>;

export const password = z
  .string('Password is required.')
  .check(z.minLength(1, 'Password is required.'));
const newPassword = password.check(
  z.refine(
    (text) => countCharacters(text) >= PASSWORD_LENGTH.min,
    `The password needs at least ${PASSWORD_LENGTH.min} characters.`,
  ),
  z.maxLength(
    PASSWORD_LENGTH.max,
    `The password can have ${PASSWORD_LENGTH.max} characters at most.`,
  ),
);
/** The desk's forms ask for this. A program that does not is held to the length alone. */
const refuseWeak = z.optional(z.boolean());
/** From the authenticator app, or a recovery code. Only an account with a second factor needs it. */
export const code = z.optional(typedText('The code', 100, tidyAddress));
const token = requiredText('The token', 200, tidyAddress);

const factorSchema = z.object({
  isOn: z.boolean(),
  /** While it is required and not on, the session can do nothing but set it up. */
  isRequired: z.boolean(),
  recoveryCodesLeft: z.int(),
});

export type SecondFactor = z.infer<typeof factorSchema>;

const signedIn = { description: 'Signed in: the cookie is set.', schema: userSchema };
const linkSchema = z.object({ url: z.string(), expiresAt: z.string() });
export const done = { 204: { description: 'Done.' } };

export const getSession = {
  method: 'get',
  path: '/api/session',
  summary: 'Say who is signed in to the desk',
  access: 'anyone',
  responses: {
    200: {
      description: '`hasOwner` is false until the first-run link has been used.',
      schema: z.object({
        user: z.nullable(userSchema),
        hasOwner: z.boolean(),
        secondFactor: z.optional(factorSchema),
      }),
    },
  },
} satisfies Operation;

export const signIn = {
  method: 'post',
  path: '/api/session',
  summary: 'Sign in to the desk',
  access: 'anyone',
  json: z.object({ email: emailSchema, password, code }),
  responses: { 200: signedIn },
  errors: ['unauthorized', 'code-required', 'forbidden', 'rate-limited'],
} satisfies Operation;

export const signOut = {
  method: 'delete',
  path: '/api/session',
  summary: 'Sign out of the desk',
  access: 'anyone',
  responses: done,
  errors: ['forbidden'],
} satisfies Operation;

export const inspectLink = {
  method: 'post',
  path: '/api/account-links/inspect',
  summary: 'Say what a first-run, invitation or password link is for',
  access: 'anyone',
  json: z.object({ token }),
  responses: {
    200: {
      description: 'The link is still good.',
      schema: z.object({
        purpose: purposeSchema,
        role: roleSchema,
        email: z.nullable(z.string()),
        needsCode: z.boolean(),
      }),
    },
  },
  errors: ['not-found', 'forbidden'],
} satisfies Operation;

export const acceptLink = {
  method: 'post',
  path: '/api/account-links/accept',
  summary: 'Use a link, once, to create an account or choose a new password',
  access: 'anyone',
  /** A new account needs `name`, and the first one `email` too. */
  json: z.object({
    token,
    name: z.optional(nameSchema),
    email: z.optional(emailSchema),
    password: newPassword,
    refuseWeak,
    code,
  }),
  responses: { 200: signedIn },
  errors: ['not-found', 'code-required', 'forbidden', 'conflict', 'rate-limited'],
} satisfies Operation;

export const changePassword = {
  method: 'put',
  path: '/api/desk/account/password',
  summary: 'Change your password, and sign out everywhere else',
  access: 'staff',
  json: z.object({ currentPassword: password, password: newPassword, refuseWeak }),
  responses: done,
  errors: ['forbidden', 'rate-limited'],
} satisfies Operation;

export const getTeam = {
  method: 'get',
  path: '/api/desk/team',
  summary: 'List the team and the open invitations',
  access: 'owner',
  responses: {
    200: {
      description: 'Oldest first.',
      schema: z.object({
        members: z.array(
          z.extend(userSchema, {
            joinedAt: z.string(),
            signedInAt: z.string(),
            hasSecondFactor: z.boolean(),
          }),
        ),
        isSecondFactorRequired: z.boolean(),
        invitations: z.array(
          z.object({
            invitationId: z.int(),
            email: z.string(),
            role: roleSchema,
            expiresAt: z.string(),
          }),
        ),
      }),
    },
  },
} satisfies Operation;

export const invite = {
  method: 'post',
  path: '/api/desk/team/invitations',
  summary: 'Make a link that lets one person join the team',
  access: 'owner',
  json: z.object({ email: emailSchema, role: z._default(roleSchema, 'recruiter') }),
  responses: { 201: { description: 'The link is shown only this once.', schema: linkSchema } },
  errors: ['conflict'],
} satisfies Operation;

export const withdrawInvitation = {
  method: 'delete',
  path: '/api/desk/team/invitations/:id',
  summary: 'Withdraw an invitation',
  access: 'owner',
  responses: done,
  errors: ['not-found'],
} satisfies Operation;

export const changeRole = {
  method: 'patch',
  path: '/api/desk/team/members/:id',
  summary: "Change a member's role",
  access: 'owner',
  json: z.object({ role: roleSchema }),
  responses: done,
  errors: ['not-found', 'conflict'],
} satisfies Operation;

export const removeMember = {
  method: 'delete',
  path: '/api/desk/team/members/:id',
  summary: 'Remove a member, and end their sessions',
  access: 'owner',
  responses: done,
  errors: ['not-found', 'conflict'],
} satisfies Operation;

export const makeResetLink = {
  method: 'post',
  path: '/api/desk/team/members/:id/reset-link',
  summary: 'Make a link with which a member chooses a new password',
  access: 'owner',
  responses: { 201: { description: 'The link is shown only this once.', schema: linkSchema } },
  errors: ['not-found'],
} satisfies Operation;
