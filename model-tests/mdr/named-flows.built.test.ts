import { getPreviewStats, startPreview } from '../../api/mdr/hunt-previews';
import { getWorkflowStatus, requestWorkflow } from '../../api/mdr/workflow';
import { huntsPage, queueLink } from '../../machines/mdr/pages';
import { sharedBrowser } from '../kit/browser/browser';
import { sharedServer } from '../kit/browser/built-server';
import { release } from '../kit/browser/held-requests';
import { testInBrowser } from '../kit/browser/replay-in-browser';
import { answering, answerPoll, button, clicking } from '../kit/browser/steps';
import { models as previewModels } from './hunt-preview.model';
import { models as workflowModels } from './workflow.model';

const server = sharedServer();
const openPage = sharedBrowser(server);

const text = (shown) => (page) => page.getByText(shown);

// The jobs are real, and their answers are given the sample's status and counts.
function reporting(route, maxTries) {
  const report = (page, patch, tried = 0) =>
    answerPoll(page, route, 500 * 1.5 ** (tried + 2), patch ? { patch } : { failWith: 400 });
  return {
    report,
    finish: async (page, { label, output }) => {
      const tries = label === 'timed out' ? maxTries : 1;
      for (let tried = 0; tried < tries; tried++) await report(page, output.answer, tried);
    },
  };
}

const hasAllItsTries = ({ label }, progress) => label !== 'timed out' || progress === undefined;

const request = reporting(getWorkflowStatus, 12);
const WORK_BUTTONS = { claim: 'Claim', 'determine and close': 'Determine and close…' };

await testInBrowser({
  model: workflowModels[0],
  newPage: () => openPage('mdr'),
  holds: [requestWorkflow, getWorkflowStatus],
  // Closed alerts are listed too, so the rows stay whatever an earlier path did to them.
  open: (page) => page.goto(queueLink({})),
  isPossible(event, state) {
    if (event.type === 'work.requested') return event.label in WORK_BUTTONS;
    // Full success is a toast, which leaves by itself.
    if (event.type === 'outcome.dismissed') return !['all', 'idle'].includes(state.value.ready);
    return hasAllItsTries(event, state.context.progress);
  },
  steps: {
    async 'work.requested'(page, { label }) {
      const boxes = page.getByRole('row').getByRole('checkbox');
      await boxes.nth(1).check();
      await boxes.nth(2).check();
      await button(page, WORK_BUTTONS[label]).click();
    },
    async form(page, { label }) {
      const dialog = page.getByRole('dialog');
      if (label === 'cancelled') return button(dialog, 'Cancel').click();
      await dialog.getByLabel('Determination').selectOption({ label: 'Unlikely threat' });
      await button(dialog, 'Determine and close 2 alerts').click();
      return release(page, requestWorkflow);
    },
    request: answering(requestWorkflow),
    'request.progressed': (page, { progress }) => request.report(page, progress),
    poll: request.finish,
    'request.rechecked': clicking('Check again'),
    'outcome.dismissed': (page) => button(page.getByRole('main'), 'Dismiss').click(),
  },
  shows: {
    describing: (page) => page.getByRole('dialog'),
    requesting: text('Working…'),
    tracking: text(/^Working/),
    'ready.all': text(/^2 alerts (claimed|determined and closed)\.$/),
    'ready.partial': text(/Only 1 of 2 alerts .* already claimed by night-shift/),
    'ready.none': text(/No alert was/),
    'ready.unconfirmed': text('its outcome is not known yet'),
    'ready.refused': text('The alerts could not be claimed.'),
  },
});

const preview = reporting(getPreviewStats, 14);

await testInBrowser({
  model: previewModels[0],
  newPage: () => openPage('mdr'),
  holds: [startPreview, getPreviewStats],
  async open(page) {
    await page.goto(huntsPage.path);
    await button(page, 'Add hunt').click();
    await page.getByRole('radio', { name: 'An IOC' }).check();
    await page.getByRole('textbox', { name: 'IOC' }).fill('process_cmdline.raw:*stratum*');
  },
  isPossible: (event, { context }) => hasAllItsTries(event, context.stats),
  steps: {
    'preview.requested': clicking(/^Preview( again)?$/),
    'preview.stopped': clicking('Stop'),
    'form.edited': (page, { edit }) =>
      page
        .getByRole('dialog')
        .getByRole('textbox', { name: edit.ioc ? 'IOC' : 'Name' })
        .press('x'),
    'job.started': (page) => release(page, startPreview),
    'job.refused': (page) => release(page, startPreview, { failWith: 500 }),
    'job.progressed': (page, { stats }) => preview.report(page, stats),
    poll: preview.finish,
  },
  shows: {
    idle: text('It raises nothing.'),
    'running.starting': text('Starting the preview…'),
    'running.polling': text('Counting…'),
    'ended.completed': text('3 matches in 1 of 2 customers.'),
    'ended.timedOut': text('The preview took too long'),
    'ended.failed': (page) => page.getByRole('dialog').getByRole('alert'),
  },
});
