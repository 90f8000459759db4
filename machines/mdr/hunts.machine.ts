import { MAX_NOTE_LENGTH } from '../../api/alerts/workflow';
import type { ResponseOf } from '../../api/kit/route';
import {
  addHuntNote,
  cancelHunt,
  completeHunt,
  deleteHuntNote,
  facetHunts,
  getCustomerHunt,
  searchHunts,
} from '../../api/mdr/hunts';
import type { Verdict } from '../../api/mdr/workflow';
import { getFeed } from '../../api/watchlists/feeds';
import type { Change } from '../kit/confirm.machine';
import { countFacets } from '../kit/facet-requests';
import { checkText, createForm } from '../kit/form.machine';
import { createResource } from '../kit/resource.machine';
import { toFilters, toSearchBody } from '../kit/search-definition';
import { createSearch } from '../kit/search.machine';
import { huntsPage } from './pages';
import { checkVerdict } from './workflow-rules';

const FACETS = ['threat_hunt_status', 'org_name', 'created_by', 'report_name', 'ioc', 'timeframe'];

export type HuntPage = ResponseOf<typeof searchHunts>;

export const huntSearchMachine = createSearch<HuntPage>({
  id: 'hunts',
  description: "The provider's threat hunts.",
  page: huntsPage,
  topic: 'hunts',
  loadRows: ({ api }, definition, signal) =>
    api.call(searchHunts, { body: toSearchBody(definition), signal }),
  loadFacets: ({ api }, wholeDefinition, signal) =>
    countFacets(wholeDefinition, FACETS, async (definition, fields) => {
      const body = { ...toFilters(definition), terms: { fields } };
      return (await api.call(facetHunts, { body, signal })).results;
    }),
});

export const huntFeedMachine = createResource({
  id: 'hunt-feed',
  description: 'The reports of the feed that is chosen for a new hunt.',
  load: ({ api }, params: { feed_id: string }, signal) => api.call(getFeed, { params, signal }),
});

export const customerHuntMachine = createResource({
  id: 'customer-hunt',
  description: 'What a customer may see of the hunt that raised one of its alerts.',
  load: ({ api }, params: { hunt_id: string }, signal) =>
    api.call(getCustomerHunt, { params, signal }),
});

export interface EndingValues extends Verdict {
  huntId: string;
  ending: 'complete' | 'cancel';
  customerNote: string;
  internalNote: string;
}

export const huntEndingFormMachine = createForm<EndingValues, unknown>({
  id: 'hunt-ending-form',
  description:
    'Completes a hunt with a determination for its alerts, or cancels it as not reviewed.',
  validate: (values) => ({
    ...(values.ending === 'complete' && checkVerdict(values)),
    customerNote: checkText(values.customerNote, MAX_NOTE_LENGTH),
    internalNote: checkText(values.internalNote, MAX_NOTE_LENGTH),
  }),
  topics: () => ['hunts', 'alerts'],
  submit(
    { api },
    { huntId, ending, determination, sub_determination, customerNote, internalNote },
  ) {
    const params = { hunt_id: huntId };
    const internal_note = { note: internalNote };
    if (ending === 'cancel') {
      return api.call(cancelHunt, {
        params,
        body: { alerts_determination_on_cancel: 'NOT_REVIEWED', internal_note },
      });
    }
    const body = {
      alerts_determination_on_complete: determination ?? 'NONE',
      alerts_sub_determination_on_complete: sub_determination,
      completion_customer_note: customerNote,
      internal_note,
    };
    return api.call(completeHunt, { params, body });
  },
});

export interface HuntNoteValues {
  huntId: string;
  note: string;
}

export const huntNoteFormMachine = createForm<HuntNoteValues, unknown>({
  id: 'hunt-note-form',
  description: 'Adds an internal note to a hunt.',
  validate: ({ note }) => ({ note: checkText(note, MAX_NOTE_LENGTH, true) }),
  topics: () => ['hunts'],
  submit: ({ api }, { huntId, note }) =>
    api.call(addHuntNote, { params: { hunt_id: huntId }, body: { note } }),
});

export function deletingHuntNote(hunt_id: string, note_id: string): Change {
  return {
    topics: ['hunts'],
    perform: (api) => api.call(deleteHuntNote, { params: { hunt_id, note_id } }),
  };
}
