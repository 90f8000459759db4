import { DocumentSearch24Regular } from '@fluentui/react-icons';
import { lazy, type ReactElement, type ReactNode } from 'react';
import { styled } from 'styled-components';
import { attackName } from '../../api/alerts/attack';
import { toIso } from '../../api/kit/time-range';
import type { ReportSummary } from '../../api/watchlists/report-search';
import { deleteReport, updateReport, type Report } from '../../api/watchlists/reports';
import { setCustomSeverity } from '../../api/watchlists/tuning';
import { updateWatchlist } from '../../api/watchlists/watchlists';
import { alertsWith } from '../../machines/alerts/alerts-page';
import type { ReportPage } from '../../machines/watchlists/report-search.machine';
import {
  deletingReport,
  editedReport,
  ignoring,
  isIgnored,
  reportDetailsMachine,
  reportIgnoresMachine,
  reportSeverityMachine,
  settingSeverity,
} from '../../machines/watchlists/reports.machine';
import { useCan, useIsReadOnly } from '../kit/access';
import { ChoiceField } from '../kit/choice-field';
import { Details } from '../kit/details';
import { ConfirmButton, DialogButton } from '../kit/dialog-button';
import { revealControls } from '../kit/format';
import { GuardedSwitch } from '../kit/guarded-switch';
import { Heading, Muted, Paragraph, Row, Spacer, Stack, TextLink } from '../kit/layout';
import { PanelFooter, PanelHeader, SidePanel } from '../kit/side-panel';
import { EmptyState, Loaded } from '../kit/states';
import { useInstantChange } from '../kit/use-instant-change';
import { useResource } from '../kit/use-resource';
import type { Search } from '../kit/use-search';
import { Severity, Time, SEVERITY_CHOICES } from '../kit/values';
import { IndicatorList } from './indicator-list';
import { pageMessages } from './page-messages';
import { Reference } from './reference';

const ReportDialog = lazy(() => import('./report-dialog'));

const { labels, report: words } = pageMessages;

const Content = styled(Stack)`
  flex: 1;
  min-height: 0;
  padding: 12px 16px 16px;
  overflow-y: auto;
`;

interface ReportPanelProps {
  search: Pick<Search<ReportPage<ReportSummary>>, 'page' | 'send'>;
  reportId: string;
  /** Actions that belong to the watchlist around the report. */
  children?: ReactNode;
}

export default function ReportPanel({
  search,
  reportId,
  children,
}: ReportPanelProps): ReactElement {
  return (
    <SidePanel
      label={words.panel}
      ids={search.page?.results.map(({ id }) => id) ?? []}
      openId={reportId}
      open={(id) => search.send({ type: 'row.opened', id })}
    >
      <ReportDetails
        key={reportId}
        reportId={reportId}
        deleted={() => search.send({ type: 'row.opened', id: undefined })}
      >
        {children}
      </ReportDetails>
    </SidePanel>
  );
}

function ReportDetails({
  reportId,
  deleted,
  children,
}: Omit<ReportPanelProps, 'search'> & { deleted: () => void }): ReactElement {
  const resource = useResource(reportDetailsMachine, { report_id: reportId });
  const ignores = useResource(reportIgnoresMachine, { report_id: reportId }).data?.results;
  const { make, isSaving } = useInstantChange();
  if (resource.failure?.status === 404) {
    return (
      <EmptyState
        icon={<DocumentSearch24Regular />}
        title={words.notFound}
        detail={words.notFoundDetail}
      />
    );
  }
  return (
    <Loaded resource={resource}>
      {({ feed_id, iocs_total_count: iocCount, ...report }) => {
        const isWhole = iocCount === report.iocs_v2.length;
        return (
          <>
            <PanelHeader $gap={4}>
              <Heading>{report.title}</Heading>
              <Row $gap={12}>
                <Severity value={report.severity} />
                {ignores && (
                  <GuardedSwitch
                    requires={updateWatchlist.access}
                    label={words.ignoreThis}
                    isOn={isIgnored(ignores)}
                    isBusy={isSaving}
                    turn={(ignore) =>
                      make(ignoring({ report_id: report.id, ignore }), {
                        failure: words.notIgnored,
                      })
                    }
                  />
                )}
                <Spacer />
                <TextLink href={alertsWith({ report_id: [report.id] })}>
                  {pageMessages.watchlist.viewAlerts}
                </TextLink>
              </Row>
            </PanelHeader>
            <Content $gap={20} tabIndex={0} role="group" aria-label={labels.report}>
              <ReportFacts report={report} />
              <IndicatorList
                report={report}
                ignores={ignores}
                isOwn={feed_id === undefined}
                isWhole={isWhole}
              />
              {!isWhole && <Muted>{words.tooLarge(report.iocs_v2.length, iocCount)}</Muted>}
              <OwnSeverity report={report} />
            </Content>
            <PanelFooter $gap={6} $wrap>
              {feed_id === undefined && isWhole && (
                <DialogButton
                  requires={updateReport.access}
                  size="small"
                  dialog={(close) => <ReportDialog report={editedReport(report)} close={close} />}
                >
                  {words.edit}
                </DialogButton>
              )}
              {children}
              {feed_id === undefined && (
                <ConfirmButton
                  requires={deleteReport.access}
                  size="small"
                  question={() => ({
                    title: words.deleteTitle(revealControls(report.title)),
                    confirmLabel: words.delete,
                    change: deletingReport(report.id),
                    success: words.deleted,
                    confirmed: deleted,
                    children: words.deleteDetail,
                  })}
                >
                  {words.delete}
                </ConfirmButton>
              )}
            </PanelFooter>
          </>
        );
      }}
    </Loaded>
  );
}

function ReportFacts({ report }: { report: Report }): ReactElement {
  const { description, author, link, tags } = report;
  const updated = toIso(report.timestamp * 1000);
  const named = tags.map((tag) => [tag, attackName(tag)].filter(Boolean).join(' '));
  return (
    <Details
      title={labels.description}
      details={[
        {
          label: labels.tags,
          value: tags.join(', '),
          shown: named.map((tag) => <div key={tag}>{revealControls(tag)}</div>),
        },
        { label: labels.author, value: author },
        { label: labels.link, value: link ?? undefined, shown: link && <Reference link={link} /> },
        { label: labels.updated, value: updated, shown: <Time value={updated} /> },
      ]}
    >
      {description && <Paragraph>{description}</Paragraph>}
    </Details>
  );
}

function OwnSeverity({ report }: { report: Report }): ReactNode {
  const isReadOnly = useIsReadOnly();
  const canChange = useCan(setCustomSeverity.access) && !isReadOnly;
  const { data } = useResource(reportSeverityMachine, { report_id: report.id });
  const { make } = useInstantChange();
  if (!canChange || !data) return null;
  return (
    <ChoiceField
      label={words.ownSeverity}
      choices={SEVERITY_CHOICES}
      value={data.severity}
      choose={(severity) =>
        make(settingSeverity(report, severity), {
          success: words.severitySet,
          failure: words.severityNotSet,
        })
      }
    />
  );
}
