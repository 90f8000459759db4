import type { ReactElement, ReactNode } from 'react';
import { getReport } from '../../../api/watchlists/reports';
import { updateWatchlist } from '../../../api/watchlists/watchlists';
import { reportLink, watchlistPage } from '../../../machines/watchlists/pages';
import { ignoring, mutedMachine, type Mutable } from '../../../machines/watchlists/reports.machine';
import { useCan } from '../../kit/access';
import { Details } from '../../kit/details';
import { Muted, Paragraph, Row, Stack } from '../../kit/layout';
import { GuardedSwitch } from '../../kit/guarded-switch';
import { Loaded } from '../../kit/states';
import { useInstantChange } from '../../kit/use-instant-change';
import { useResource } from '../../kit/use-resource';
import { Reference } from '../../watchlists/reference';
import WatchlistHits from '../../watchlists/watchlist-hits';
import { alertMessages } from '../messages';
import { panelMessages } from '../panel-messages';
import { inWords, type SectionProps } from './section';

const { sections, muting } = panelMessages;
const labels = { ...alertMessages.labels, ...panelMessages.labels };

export function ReportSection({ alert, refine }: SectionProps): ReactElement {
  const canHunt = useCan(getReport.access);
  const { report_id: reportId, report_link: link, watchlists: [watchlist] = [] } = alert;
  const isLinked = canHunt && watchlist !== undefined;
  return (
    <Stack $gap={4}>
      <Details
        title={sections.report}
        refine={refine}
        details={[
          {
            label: labels.report,
            value: alert.report_name,
            field: 'report_name',
            link: isLinked && reportId ? reportLink(reportId, watchlist.id) : undefined,
          },
          {
            label: labels.watchlist,
            value: watchlist?.name,
            field: 'watchlists_name',
            link: isLinked ? watchlistPage(watchlist.id).path : undefined,
          },
          { label: labels.author, value: alert.report_author },
          { label: labels.reference, value: link, shown: link && <Reference link={link} /> },
          {
            label: alert.ioc_field ? labels.matchedValue : labels.query,
            value: alert.ioc_hit,
            isCode: true,
          },
        ]}
      >
        {alert.report_description && <Paragraph>{alert.report_description}</Paragraph>}
      </Details>
      {canHunt && reportId && (
        <Row $wrap>
          <MuteSwitch report_id={reportId} />
          {alert.ioc_id && <MuteSwitch report_id={reportId} ioc_id={alert.ioc_id} />}
        </Row>
      )}
    </Stack>
  );
}

function MuteSwitch(subject: Mutable): ReactNode {
  const resource = useResource(mutedMachine, subject);
  const { make, isSaving } = useInstantChange();
  const isReport = subject.ioc_id === undefined;
  if (resource.failure?.status === 404) return isReport && <Muted>{muting.reportGone}</Muted>;

  const mute = (ignore: boolean): void => {
    const what = isReport ? 'report' : 'IOC';
    const success = ignore ? muting.muted(what) : muting.unmuted(what);
    make(ignoring({ ...subject, ignore }), { success, failure: muting.failed });
  };
  return (
    <Loaded resource={resource}>
      {({ ignored }) => (
        <GuardedSwitch
          requires={updateWatchlist.access}
          label={isReport ? muting.report : muting.ioc}
          isOn={ignored}
          isBusy={isSaving}
          turn={mute}
        />
      )}
    </Loaded>
  );
}

export function ClassificationSection({ alert, refine }: SectionProps): ReactNode {
  const verdict = alert.ml_classification_final_verdict;
  if (verdict === undefined || verdict === 'NOT_CLASSIFIED') return null;
  return (
    <Details
      title={sections.classification}
      refine={refine}
      details={[
        {
          label: labels.verdict,
          value: verdict,
          shown: inWords(verdict),
          field: 'ml_classification_final_verdict',
        },
        { label: labels.prevalence, value: inWords(alert.ml_classification_org_prevalence) },
      ]}
    >
      {alert.data_origin !== 'IMPORTED' && <Muted>{panelMessages.classifiedBy}</Muted>}
    </Details>
  );
}

export function HitsSection({ alert }: SectionProps): ReactNode {
  return (
    useCan(getReport.access) &&
    alert.process_guid && <WatchlistHits processGuid={alert.process_guid} />
  );
}
