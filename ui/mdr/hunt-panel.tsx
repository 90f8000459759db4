import { Button } from '@fluentui/react-components';
import { Clock24Regular } from '@fluentui/react-icons';
import { useSelector } from '@xstate/react';
import { lazy, useState, type ReactElement } from 'react';
import { changesManaged } from '../../api/mdr/access';
import type { Hunt } from '../../api/mdr/hunts';
import { huntDetailMachine } from '../../machines/mdr/hunt-detail.machine';
import { deletingHuntNote, huntNoteFormMachine } from '../../machines/mdr/hunts.machine';
import { queueLink } from '../../machines/mdr/pages';
import { Thread } from '../alerts/notes';
import { panelMessages } from '../alerts/panel-messages';
import { useCan, useIsReadOnly } from '../kit/access';
import { LinkButton } from '../kit/buttons';
import { describeActor } from '../kit/describe-actor';
import { Details } from '../kit/details';
import { ConfirmButton, DialogButton } from '../kit/dialog-button';
import { formatNumber } from '../kit/format';
import {
  Eyebrow,
  Heading,
  Muted,
  Paragraph,
  PlainList,
  Row,
  Spacer,
  Stack,
  TextLink,
} from '../kit/layout';
import { kitMessages } from '../kit/messages';
import { PanelFooter, PanelHeader, PanelTabs } from '../kit/side-panel';
import { RowsTable } from '../kit/simple-table';
import { EmptyState, FailureState, LoadingState } from '../kit/states';
import { useFlow } from '../kit/use-flow';
import { useOwnForm } from '../kit/use-form';
import { Severity, Time } from '../kit/values';
import { HuntStatusBadge } from './badges';
import { describeSearched } from './customer-section';
import { alertCountOf, huntMessages } from './hunt-messages';
import { queueMessages } from './messages';
import { Composer, NoteBody } from './note-parts';
import { describeVerdict, verdictMessages } from './verdict-messages';

const HuntEndingDialog = lazy(() => import('./hunt-ending-dialog'));

const { panel: words, labels } = huntMessages;
const { notes: noteWords } = panelMessages;

export function HuntDetails({ huntId }: { huntId: string }): ReactElement {
  const actor = useFlow(huntDetailMachine, { huntId });
  const state = useSelector(actor, (snapshot) => snapshot);
  const { hunt, failure } = state.context;
  const retry = (): void => actor.send({ type: 'load.retried' });

  if (state.matches('failed') && failure) return <FailureState failure={failure} retry={retry} />;
  if (state.matches('overdue')) {
    return (
      <EmptyState icon={<Clock24Regular />} title={words.overdue}>
        <Button size="small" onClick={retry}>
          {kitMessages.job.recheck}
        </Button>
      </EmptyState>
    );
  }
  if (!hunt) return <LoadingState />;
  return (
    <>
      <PanelHeader $gap={8}>
        <Heading>{hunt.name}</Heading>
        <Row $wrap $gap={12}>
          <Severity value={hunt.severity} />
          <HuntStatusBadge status={hunt.threat_hunt_status} />
          <Spacer />
          <LinkButton size="small" to={queueLink({ criteria: { threat_hunt_id: [hunt.id] } })}>
            {words.viewAlerts(alertCountOf(hunt))}
          </LinkButton>
        </Row>
      </PanelHeader>
      <PanelTabs
        tabs={{
          [words.tabs.summary]: <Summary hunt={hunt} />,
          [words.tabs.notes]: <HuntNotes hunt={hunt} />,
        }}
      />
      {hunt.threat_hunt_status === 'IN_PROGRESS' && (
        <PanelFooter>
          <Spacer />
          {(['cancel', 'complete'] as const).map((ending) => (
            <DialogButton
              key={ending}
              requires={changesManaged}
              dialog={(close) => <HuntEndingDialog hunt={hunt} ending={ending} close={close} />}
            >
              {huntMessages.ending.open[ending]}
            </DialogButton>
          ))}
        </PanelFooter>
      )}
    </>
  );
}

function Summary({ hunt }: { hunt: Hunt }): ReactElement {
  const { id, determination, created_timestamp: created, ended_timestamp: ended, ended_by } = hunt;
  return (
    <>
      {hunt.description && <Paragraph>{hunt.description}</Paragraph>}
      <Details
        title={words.outcome}
        details={[
          {
            label: queueMessages.labels.determination,
            value: determination && describeVerdict(determination, hunt.sub_determination),
          },
          {
            label: verdictMessages.customer.ended,
            value: ended,
            shown: ended && <Time value={ended} />,
          },
          { label: labels.endedBy, value: ended_by && describeActor(ended_by) },
          { label: queueMessages.labels.customerNote, value: hunt.notes.completion_customer_note },
        ]}
      />
      <Stack $gap={4}>
        <Eyebrow>{words.results}</Eyebrow>
        <RowsTable
          rows={hunt.orgs}
          keyOf={({ org_key }) => org_key}
          columns={{
            [labels.customer]: ({ org_key, org_name, alert_count }) =>
              alert_count > 0 ? (
                <TextLink
                  href={queueLink({ criteria: { threat_hunt_id: [id], org_key: [org_key] } })}
                >
                  {org_name}
                </TextLink>
              ) : (
                org_name
              ),
            [labels.matches]: ({ status, results_count }) =>
              status === 'FAILED' ? words.failedIn : formatNumber(results_count),
            [labels.alerts]: ({ alert_count }) => formatNumber(alert_count),
            [labels.suppressed]: ({ suppressed_count }) => formatNumber(suppressed_count),
          }}
        />
      </Stack>
      <Details
        title={words.about}
        details={[
          { label: labels.report, value: hunt.report_name },
          { label: labels.ioc, value: hunt.ioc, isCode: true },
          { label: verdictMessages.customer.searched, value: describeSearched(hunt.time_range) },
          { label: labels.rules, value: hunt.apply_suppression_rules ? words.yes : words.no },
          { label: labels.created, value: created, shown: <Time value={created} /> },
          { label: labels.createdBy, value: describeActor(hunt.created_by) },
        ]}
      >
        {hunt.report_description && <Paragraph>{hunt.report_description}</Paragraph>}
      </Details>
    </>
  );
}

function HuntNotes({ hunt: { id, notes } }: { hunt: Hunt }): ReactElement {
  const isReadOnly = useIsReadOnly();
  const canAdd = useCan(changesManaged) && !isReadOnly;
  const [written, setWritten] = useState(0);
  return (
    <Stack>
      {notes.internal_notes.length === 0 && <Muted>{noteWords.none}</Muted>}
      <PlainList>
        {notes.internal_notes.map((note) => (
          <Thread key={note.id}>
            <NoteBody note={note}>
              <ConfirmButton
                requires={changesManaged}
                size="small"
                appearance="subtle"
                question={() => ({
                  title: noteWords.deleteTitle,
                  confirmLabel: noteWords.deleteConfirm,
                  change: deletingHuntNote(id, note.id),
                  success: noteWords.deleted,
                  children: words.noteDeletion,
                })}
              >
                {noteWords.delete}
              </ConfirmButton>
            </NoteBody>
          </Thread>
        ))}
      </PlainList>
      {canAdd && <NewNote key={written} huntId={id} close={() => setWritten(written + 1)} />}
    </Stack>
  );
}

function NewNote({ huntId, close }: { huntId: string; close: () => void }): ReactElement {
  return (
    <Composer
      form={useOwnForm(huntNoteFormMachine, { huntId, note: '' }, { close })}
      hint={words.noteHint}
    />
  );
}
