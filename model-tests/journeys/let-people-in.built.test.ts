import { afterAll, beforeAll, onTestFinished, test } from 'vitest';
import { createUser } from '../../api/access/users';
import { setTwoFactor } from '../../api/org-security/settings';
import { codeOf } from '../../server/access/test-people';
import { TestIdentityProvider } from '../../server/org-security/test-identity-provider';
import { expect, expectAccessible, sharedBrowser } from '../kit/browser/browser';
import { sharedServer } from '../kit/browser/built-server';
import { button } from '../kit/browser/steps';

const server = sharedServer();
const openPage = sharedBrowser(server);
const provider = new TestIdentityProvider();
beforeAll(() => provider.listen());
afterAll(() => provider.close());

const title = (page) => page.getByRole('heading', { level: 1 });
const row = (page, text) => page.getByRole('row').filter({ hasText: text });

async function signIn(scope, { username, password }) {
  await scope.getByLabel('Email address').fill(username);
  await scope.getByLabel('Password').fill(password);
  await button(scope, 'Sign in').click();
}

test('an invited user chooses a password, enrols an authenticator and signs in', async () => {
  onTestFinished(() => server.api().call(setTwoFactor, { body: { mode: 'NONE' } }));
  const admin = await openPage('admin');
  const dialog = admin.getByRole('dialog');
  await admin.goto('/settings/security');
  await button(admin, 'Require an authenticator app').click();
  await button(dialog, 'Require it').click();
  await button(admin, 'Turn off').waitFor();

  await admin.getByRole('link', { name: 'Users' }).click();
  await button(admin, 'Add user').click();
  await dialog.getByLabel('First name').fill('Weekend');
  await dialog.getByLabel('Last name').fill('Shift');
  await dialog.getByLabel('Email address').fill('analyst@example.com');
  await dialog.getByLabel('Access profiles').check();
  await dialog.getByLabel('Level 1 Analyst').check();
  await dialog.getByLabel('Last day').fill('2099-12-31');
  await button(dialog, 'Add user').click();
  await expect(dialog.getByText('This login is already registered.')).toBeVisible();
  await expectAccessible(admin);
  await dialog.getByLabel('Email address').fill('weekend@example.com');
  await button(dialog, 'Add user').click();
  await button(dialog, 'Close').click();
  await expect(row(admin, 'weekend@example.com')).toContainText('Invited');
  await admin.getByRole('link', { name: 'Outbox' }).click();
  const [link] = /http\S+/.exec(await admin.getByText(/\/invitation\//).innerText());

  const page = await openPage(undefined);
  const account = { username: 'weekend@example.com', password: 'four unrelated words' };
  await page.goto(link);
  await page.getByLabel('New password', { exact: true }).fill(account.password);
  await page.getByLabel('Repeat the new password').fill(account.password);
  await button(page, 'Set password').click();
  await page.getByText('Your password is set.').waitFor();
  await page.getByRole('link', { name: 'Go to sign-in' }).click();
  await signIn(page, account);
  await expect(page.getByRole('img', { name: /^QR code/ })).toBeVisible();
  const secret = await page.getByText(/^[A-Z2-7]{32}$/).innerText();
  await page.getByLabel('Six-digit code').fill(codeOf(secret, -10));
  await button(page, 'Verify').click();
  await expect(page.getByRole('alert')).toContainText('This code is wrong');
  await expectAccessible(page);
  await page.getByLabel('Six-digit code').fill(codeOf(secret, 1));
  await button(page, 'Verify').click();
  await button(page, 'Accept and continue').click();
  await button(page.getByRole('dialog', { name: 'Find your way' }), 'Next').click();
  await page.reload();
  await button(
    page.getByRole('dialog', { name: 'See what a page is doing' }),
    'Skip the tour',
  ).click();

  await admin.getByRole('link', { name: 'Audit log' }).click();
  await row(admin, 'Failed to sign in: wrong code').click();
  await expect(admin.getByRole('group', { name: 'Audit entry' })).toContainText('127.0.0.1');
  await expect(row(admin, 'Signed in: and enrolled an authenticator')).toContainText(
    account.username,
  );
  await expectAccessible(admin);
});

test('a user signs in through the identity provider, to the page they asked for', async () => {
  const email = 'federated@example.com';
  await server.api().call(createUser, {
    body: {
      email,
      first_name: 'Federated',
      last_name: 'User',
      role_urn: 'psc:role::BETA_VIEW_ALL',
    },
  });
  const admin = await openPage('admin');
  await admin.goto('/settings/security/migration');
  const step = (name) => admin.getByRole('region', { name });
  await button(admin, 'Verify').click();
  await expect(step(/^1\./)).toContainText('Done');
  await button(admin, 'Save metadata').click();
  await expect(step(/^2\./).getByRole('alert')).toContainText('not the SAML metadata');
  await admin.getByLabel('The provider’s SAML metadata').fill(provider.metadata);
  await button(admin, 'Save metadata').click();
  await expect(step(/^2\./)).toContainText('CN=idp.example');
  await expectAccessible(admin);
  await button(admin, 'Create').click();
  await button(admin, 'I have stored it').click();
  await button(admin, 'Start migration').click();
  await button(admin, 'Finalize').click();
  await button(admin.getByRole('dialog'), 'Finalize').click();
  await expect(step(/^5\./).getByRole('alert')).toContainText('Nobody has signed in');

  const page = await openPage(undefined);
  async function vouchFor(who) {
    await button(page, 'Use single sign-on').click();
    await page.getByRole('dialog').getByLabel('Email address').fill(email);
    await button(page, 'Continue').click();
    await page.getByLabel('Who are you?').fill(who);
    await page.keyboard.press('Enter');
    await button(page, 'Return').click();
  }
  await page.goto('/settings/auditlog');
  await vouchFor('stranger@example.com');
  await expect(page.getByRole('alert')).toContainText('no user with your address');
  await page.getByRole('link', { name: 'Go to sign-in' }).click();
  await vouchFor(email);
  await button(page, 'Accept and continue').click();
  await expect(title(page)).toHaveText('Audit log');
  await expect(row(page, 'Signed in by single sign-on')).toContainText(email);

  await button(admin, 'Finalize').click();
  await button(admin.getByRole('dialog'), 'Finalize').click();
  await expect(step(/^5\./)).toContainText('The migration is complete');
  await admin.getByRole('link', { name: 'Settings', exact: true }).click();
  await button(admin, 'Edit').click();
  await expect(admin.getByLabel('Sign-in address', { exact: true })).toHaveValue(provider.loginUrl);
});

test('a session that ends in the middle of an edit loses nothing', async () => {
  const page = await openPage('admin');
  const editor = page.getByRole('dialog');
  await page.goto('/settings/roles');
  await button(page, 'Add role').click();
  await editor.getByLabel('Name').fill('Alert reader');
  await editor.getByLabel('Read: Alerts').check();
  await expectAccessible(page);
  await page.request.delete('/auth/v1/sessions/current');
  await button(editor, 'Save').click();
  await signIn(page.getByRole('alertdialog', { name: 'Sign in again' }), server.account());
  await expect(editor.getByLabel('Name')).toHaveValue('Alert reader');
  await button(editor, 'Save').click();

  await button(row(page, 'Alert reader'), 'Emulate').click();
  await expect(title(page)).toHaveText('No permission');
  await button(page.getByRole('complementary', { name: 'Role emulation' }), 'Reset').click();
  await expect(row(page, 'Alert reader')).toContainText('2 allowed');
});

test('a locale and a time zone change how times read, and travel with each request', async () => {
  const page = await openPage('analyst');
  await page.goto('/account');
  await button(page, 'Change formats').click();
  await page.getByLabel('Locale', { exact: true }).selectOption({ label: 'German (Germany)' });
  await page.getByLabel('Time zone', { exact: true }).selectOption({ label: 'Asia/Tokyo' });
  await button(page, 'Save').click();
  await expect(page.getByText('1.234.567,8')).toBeVisible();
  await expectAccessible(page);
  const searched = page.waitForRequest(/alerts\/_search/);
  await page.getByRole('link', { name: 'Alerts', exact: true }).click();
  expect((await searched).headers()['preferred-locale']).toBe('de-DE');
  const time = page.locator('tbody time').first();
  const inTokyo = new Date(await time.getAttribute('datetime')).toLocaleTimeString('de-DE', {
    timeZone: 'Asia/Tokyo',
    timeStyle: 'short',
  });
  await expect(time).toContainText(inTokyo);
});
