import {
  closeLiveSession,
  getLiveSession,
  openLiveSession,
} from '../../api/live-response/sessions';
import { sharedBrowser } from '../kit/browser/browser';
import { sharedServer } from '../kit/browser/built-server';
import { release } from '../kit/browser/held-requests';
import { testInBrowser } from '../kit/browser/replay-in-browser';
import { answering, button, clicking } from '../kit/browser/steps';
import { models } from './live-session.model';

const server = sharedServer();
const openPage = sharedBrowser(server);

const status = (text) => (page) => page.getByRole('status').getByText(text, { exact: true });

/** The real session is active or not by the server's clock, so the answer is given the sample's status. */
const reporting = (route) => (page, event) => {
  if (event.error) return answering(route)(page, event);
  const { status: given, pending_reason, supported_commands } = event.output;
  return release(page, route, { patch: { status: given, pending_reason, supported_commands } });
};

await testInBrowser({
  model: models[0],
  newPage: () => openPage('admin'),
  holds: [openLiveSession, getLiveSession, closeLiveSession],
  open: (page, start) => page.goto(`/live-response/${start === 'with a device' ? 2 : 'nothing'}`),
  steps: {
    'session.requested': clicking('Connect'),
    'session.ended': clicking('End session'),
    // A colleague ends the shared session, and the next command finds that out.
    async 'session.lost'(page) {
      const { org_key } = server.account('admin');
      const path = openLiveSession.path.replace('{org}', org_key);
      const [{ id }] = await (await page.request.get(path)).json();
      await page.request.delete(`${path}/${id}`);
      await page.getByLabel('Command').fill('ps');
      await page.keyboard.press('Enter');
    },
    open: reporting(openLiveSession),
    checkPending: reporting(getLiveSession),
    checkActive: reporting(getLiveSession),
    close: answering(closeLiveSession),
    pendingInterval: (page) => page.clock.fastForward(2000),
    activeInterval: (page) => page.clock.fastForward('01:00'),
  },
  shows: {
    disconnected: (page) => button(page, 'Connect'),
    opening: status('Opening'),
    pending: (page) => page.getByText('The device is offline.'),
    active: status('Active'),
    closing: status('Ending'),
  },
});
