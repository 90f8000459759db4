export const delegationMessages = {
  switcher: {
    open: 'Switch organisation',
    title: 'Switch organisation',
    search: 'Search by name, key or number',
    list: 'Organisations',
    current: 'You are here',
    own: 'Your own',
    noMatch: 'No organisation matches',
    more: (shown: number, total: number) =>
      `The first ${shown} of ${total} are shown. Search to find the others.`,
  },
  banner: {
    label: 'Another organisation',
    text: (current: string, own: string) =>
      `You are working in ${current} as a user of ${own}. Your changes appear in its audit log.`,
    back: (own: string) => `Return to ${own}`,
  },
  refusal: {
    title: (name: string) => `Could not switch to ${name}`,
    twoFactor: (own: string) =>
      `Two-factor authentication is turned off in ${own}. An administrator there must turn it on before anyone can work in a customer’s organisation.`,
  },
};
