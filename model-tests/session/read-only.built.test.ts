import { checkHealth } from '../../api/session/health';
import { sharedBrowser } from '../kit/browser/browser';
import { sharedServer } from '../kit/browser/built-server';
import { testInBrowser } from '../kit/browser/replay-in-browser';
import { answering, button, clicking } from '../kit/browser/steps';
import { models } from './read-only.model';

const server = sharedServer('--sample', 'none');
const openPage = sharedBrowser(server);

const chooseFile = (page, disabled) => page.getByRole('button', { name: 'Choose files', disabled });

await testInBrowser({
  model: models[0],
  newPage: () => openPage('admin'),
  holds: [checkHealth],
  async open(page, start) {
    if (start === 'already confirmed')
      await page.addInitScript(() => sessionStorage.setItem('readOnlyModalConfirmed', 'true'));
    await page.goto('/imports');
  },
  steps: {
    // The server really is started again, with or without the option.
    async checkHealth(page, event) {
      await server.kill();
      await server.start(...(event.label === 'read-only' ? ['--read-only'] : []));
      await answering(checkHealth)(page, event);
    },
    checkInterval: (page) => page.clock.fastForward('05:00'),
    'announcement.confirmed': clicking('Got it'),
  },
  shows: {
    'mode.writable': (page) => chooseFile(page, false),
    'mode.readOnly.announcing': (page) => button(page, 'Got it'),
    'mode.readOnly.known': (page) => chooseFile(page, true),
  },
});
