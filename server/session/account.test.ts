import { once } from 'node:events';
import { text } from 'node:stream/consumers';
import { SMTPServer } from 'smtp-server';
import { afterAll, afterEach, describe, expect, test, vi } from 'vitest';
import { listOutbox } from '../../api/access/outbox';
import { createUser, resetAuthenticator } from '../../api/access/users';
import { searchAuditLog } from '../../api/audit/logs';
import { HOUR, MINUTE } from '../../api/kit/time-range';
import { getSecuritySettings, setTwoFactor } from '../../api/org-security/settings';
import { getLocale, saveLocale } from '../../api/session/account';
import { logConsoleError, sendFeedback } from '../../api/session/feedback';
import { changePassword, forgotPassword, resetPassword } from '../../api/session/passwords';
import { checkSession, proveSecondFactor, signIn } from '../../api/session/sessions';
import { addPerson, codeOf, refusalOf } from '../access/test-people';
import { sharedBackend } from '../app/test-backend';
import { stepOfCode } from './authenticator';

const server = sharedBackend({ sample: { devices: 0, processes: 0 } });

const admin = (route, request = {}) => server.as().call(route, request);
const NEW = 'four unrelated words';

async function begin({ username, password }) {
  const api = server.browser();
  const answer = await api.call(signIn, { body: { username, password } });
  const prove = (proof) =>
    refusalOf(api.call(proveSecondFactor, { body: { challenge: answer.challenge.id, ...proof } }));
  return { api, ...answer, prove };
}

const isSignedIn = async (api) => (await refusalOf(api.call(checkSession, {}))) === 'not refused';

describe('passwords', () => {
  test('changing one needs the old one, and ends every other session', async () => {
    const person = await addPerson(server, 'VIEW_ONLY');
    const elsewhere = await begin(person);
    const change = (oldPassword, password) =>
      refusalOf(
        person.api.call(changePassword, { params: person.params, body: { oldPassword, password } }),
      );
    expect(await change('wrong', NEW)).toBe('400 WRONG_PASSWORD');
    expect(await change(person.password, 'eleven char')).toBe('400 INVALID_REQUEST');
    expect(await change(person.password, person.username)).toBe('400 WEAK_PASSWORD');
    server.isReadOnly = true;
    expect(await change(person.password, NEW)).toBe('403 READ_ONLY');
    server.isReadOnly = false;
    expect(await change(person.password, NEW)).toBe('not refused');
    expect([await isSignedIn(person.api), await isSignedIn(elsewhere.api)]).toEqual([true, false]);
    expect(await refusalOf(begin(person))).toBe('401 BAD_CREDENTIALS');
    expect((await begin({ ...person, password: NEW })).success).toBe(true);
  });

  test('a reset link works once, for an hour, and says nothing of who has an account', async () => {
    const person = await addPerson(server, 'VIEW_ONLY');
    const forgot = (email) => server.browser().call(forgotPassword, { body: { email } });
    const mails = async () =>
      (await admin(listOutbox)).results.filter(({ to }) => to === person.username);
    const reset = (token) =>
      refusalOf(server.browser().call(resetPassword, { body: { token, password: NEW } }));
    async function mailedToken(count) {
      expect(await forgot(person.username)).toEqual(await forgot('nobody@example.com'));
      await expect.poll(mails, { timeout: 20_000 }).toHaveLength(count);
      return /\/reset-password\/(\w+)/.exec((await mails())[0].text)[1];
    }
    const late = await mailedToken(1);
    server.clock.advance(HOUR);
    expect(await reset(late)).toBe('400 INVALID_LINK');
    const open = await begin(person);
    const token = await mailedToken(2);
    expect([await reset(token), await reset(token)]).toEqual(['not refused', '400 INVALID_LINK']);
    expect(await isSignedIn(open.api)).toBe(false);
    expect((await begin({ ...person, password: NEW })).success).toBe(true);
  });
});

describe('a second factor', () => {
  afterEach(async () => {
    vi.useRealTimers();
    await admin(setTwoFactor, { body: { mode: 'NONE' } });
  });

  async function enrolled() {
    vi.useFakeTimers({ toFake: ['Date'] });
    await admin(setTwoFactor, { body: { mode: 'AUTHENTICATOR_APP' } });
    const person = await addPerson(server, 'VIEW_ONLY');
    const { challenge, prove, api } = await begin(person);
    expect(challenge.uri).toMatch(
      new RegExp(`^otpauth://totp/Parapet:.*secret=${challenge.secret}`),
    );
    expect(await isSignedIn(api)).toBe(false);
    expect(await prove({ approved: true })).toBe('400 WRONG_CODE');
    expect(await prove({ code: codeOf(challenge.secret) })).toBe('not refused');
    return { ...person, api, secret: challenge.secret };
  }

  test("codes are those of RFC 6238's first vector, one step either way", () => {
    const stepAt = (now) => {
      vi.useFakeTimers({ toFake: ['Date'], now });
      return stepOfCode('GEZDGNBVGY3TQOJQGEZDGNBVGY3TQOJQ', '287 082');
    };
    expect([59_000, 89_999, 90_000].map(stepAt)).toEqual([1, 1, undefined]);
  });

  test('no code is used twice, even at once, and the secret is not shown again', async () => {
    const person = await enrolled();
    const [one, other] = [await begin(person), await begin(person)];
    expect(Object.keys(one.challenge)).toEqual(['kind', 'id']);
    expect(await one.prove({ code: codeOf(person.secret) })).toBe('400 WRONG_CODE');
    const code = codeOf(person.secret, 1);
    expect(await Promise.all([one.prove({ code }), other.prove({ code })])).toEqual([
      'not refused',
      '400 WRONG_CODE',
    ]);
    const { results } = await admin(searchAuditLog, {
      body: { criteria: { actor: [person.username], flagged: true } },
    });
    expect(results.map(({ description }) => description)).toContain(
      'Failed to sign in: a code was used again',
    );
  });

  test('guessing is throttled across challenges, and a challenge expires', async () => {
    const person = await enrolled();
    const first = await begin(person);
    for (let guess = 0; guess < 5; guess++)
      expect(await first.prove({ code: 'wrong' })).toBe('400 WRONG_CODE');
    const code = codeOf(person.secret, 1);
    expect(await (await begin(person)).prove({ code })).toBe('429 TOO_MANY_ATTEMPTS');
    server.clock.advance(10 * MINUTE);
    expect(await first.prove({ code })).toBe('401 SIGN_IN_EXPIRED');
  });

  test('a reset signs the user out, voids an open challenge, and has them enrol again', async () => {
    const person = await enrolled();
    const open = await begin(person);
    await admin(resetAuthenticator, { params: person.params });
    expect(await isSignedIn(person.api)).toBe(false);
    expect(await open.prove({ code: codeOf(person.secret, 1) })).toBe('401 SIGN_IN_EXPIRED');
    expect((await begin(person)).challenge.kind).toBe('ENROL');
    expect((await begin(server.account())).success).toBe(true);
  });

  test('a universal push is stored as push, and is approved or denied once', async () => {
    const duoAuthenticationConfig = { apiHostName: 'push.example', integrationKey: 'KEY' };
    expect(await refusalOf(admin(setTwoFactor, { body: { mode: 'PUSH' } }))).toBe(
      '400 INVALID_REQUEST',
    );
    await admin(setTwoFactor, { body: { mode: 'push_universal', duoAuthenticationConfig } });
    expect((await admin(getSecuritySettings)).data.configs).toMatchObject({
      TWO_FACTOR_AUTHENTICATION_TYPE: 'PUSH',
      DUO_AUTHENTICATION_ACCOUNT: duoAuthenticationConfig,
    });
    const person = await addPerson(server, 'VIEW_ONLY');
    const [denied, approved, stale] = [
      await begin(person),
      await begin(person),
      await begin(person),
    ];
    expect([
      await denied.prove({ approved: false }),
      await denied.prove({ approved: true }),
    ]).toEqual(['401 PUSH_DENIED', '401 SIGN_IN_EXPIRED']);
    expect(await approved.prove({ approved: true })).toBe('not refused');
    await admin(setTwoFactor, { body: { mode: 'AUTHENTICATOR_APP' } });
    expect(await stale.prove({ approved: true })).toBe('401 SIGN_IN_EXPIRED');
  });
});

test('a locale and a time zone are checked, saved, and carried by the session', async () => {
  const { api, params } = await addPerson(server, 'VIEW_ONLY');
  const read = () => api.call(getLocale, { params, headers: { 'Preferred-Locale': 'fr-FR' } });
  expect((await read()).locale).toBe('fr-FR');
  expect(await refusalOf(api.call(saveLocale, { params, body: { locale: 'not a locale' } }))).toBe(
    '400 INVALID_LOCALE',
  );
  expect(await refusalOf(api.call(saveLocale, { params, body: { timeZone: 'Mars/Base' } }))).toBe(
    '400 INVALID_TIME_ZONE',
  );
  await api.call(saveLocale, { params, body: { timeZone: 'Asia/Tokyo' } });
  await api.call(saveLocale, { params, body: { locale: 'de_de' } });
  expect(await api.call(checkSession, {})).toMatchObject({
    locale: 'de-DE',
    timeZone: 'Asia/Tokyo',
    isNewUser: true,
  });
  await api.call(saveLocale, { params, body: { locale: '', timeZone: '' } });
  expect(await read()).toMatchObject({ locale: 'fr-FR', timeZone: null });
});

test('feedback reaches the operator, and a console error the output, as one line', async () => {
  const { api, params, username } = await addPerson(server, 'VIEW_ONLY');
  const feedback = `Très bien. ${'A long line. '.repeat(10)}= the end`;
  await api.call(sendFeedback, { params, body: { category: 'idea', feedback } });
  const [mail] = (await admin(listOutbox)).results;
  expect(mail).toMatchObject({ to: 'admin@example.com', subject: 'Parapet feedback: idea' });
  expect(mail.text).toContain(feedback);
  await api.call(logConsoleError, { body: { message: 'Broke\nFORGED\u009b', page: '/alerts' } });
  expect(server.reported.splice(0)).toEqual([
    `Console error: {"user":"${username}","org_key":"${server.account().org_key}","message":"Broke\\nFORGED?","page":"/alerts"}`,
  ]);
});

const received = [];
const smtp = new SMTPServer({
  disabledCommands: ['AUTH', 'STARTTLS'],
  disableReverseLookup: true,
  onRcptTo: ({ address }, _, done) =>
    done(address.startsWith('refused') ? new Error('No such user') : undefined),
  onData: (stream, _, done) =>
    void text(stream).then((message) => (received.push(message), done())),
});
await once(smtp.listen(0, '127.0.0.1'), 'listening');

describe('with a mail server', () => {
  const outside = {
    smtpUrl: `smtp://127.0.0.1:${smtp.server.address().port}`,
    publicUrl: 'https://parapet.example/',
  };
  const mailing = sharedBackend({ outside });
  afterAll(() => new Promise((resolve) => smtp.close(resolve)));
  const invite = (email) =>
    mailing.as().call(createUser, {
      body: { email, first_name: 'A', last_name: 'B', role_urn: 'psc:role::ALL' },
    });

  test('an invitation is sent with the public address, and a refusal loses no user', async () => {
    expect((await invite('new@example.com')).invitation).toBe('SENT');
    expect(received[0]).toMatch(/^https:\/\/parapet\.example\/invitation\/\w{32}\r?$/m);
    expect(await invite('refused@example.com')).toMatchObject({
      invitation: 'FAILED',
      login_id: 3,
    });
    expect(mailing.reported.splice(0)).toHaveLength(1);
    expect((await mailing.as().call(listOutbox, {})).results).toEqual([]);
  });

  test('without a sample, the first administrator is asked for the second factor too', async () => {
    await mailing.as().call(setTwoFactor, { body: { mode: 'AUTHENTICATOR_APP' } });
    expect((await mailing.browser().call(signIn, { body: mailing.account() })).challenge.kind).toBe(
      'ENROL',
    );
  });
});
