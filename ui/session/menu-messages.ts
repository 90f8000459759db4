export const ACCOUNT_PATH = '/account';
export const GUIDE_PATH = '/help/guide';

export const menuMessages = {
  menu: (name: string) => `Account: ${name}`,
  account: 'Your account',
  guide: 'User guide',
  tour: 'Take the tour',
  feedback: 'Send feedback',
  signOut: 'Sign out',
};
