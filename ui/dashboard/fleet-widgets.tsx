import { Cloud24Regular } from '@fluentui/react-icons';
import type { ReactElement } from 'react';
import { styled } from 'styled-components';
import { SEVERITIES } from '../../api/vulnerabilities/vulnerabilities';
import {
  computeResourcesMachine,
  DEVICE_STATUSES,
  deviceStatusMachine,
  threatNoticesMachine,
  type SectionFigures,
} from '../../machines/dashboard/fleet-widgets.machine';
import { vulnerabilitySummaryMachine } from '../../machines/vulnerabilities/lists.machine';
import {
  assetsPage,
  cvePage,
  listLink,
  vulnerabilitiesPage,
} from '../../machines/vulnerabilities/pages';
import { HAIRLINE, Muted, PlainList, Row, Spacer, Stack, TextLink, Truncated } from '../kit/layout';
import { EmptyState, Loaded } from '../kit/states';
import { Dot } from '../kit/tiles';
import { useResource } from '../kit/use-resource';
import { vulnerabilityMessages } from '../vulnerabilities/messages';
import { SEVERITY_COLORS } from '../vulnerabilities/risk';
import { FigureTable } from './figures';
import { dashboardMessages as words } from './messages';
import { Widget, type WidgetProps } from './widget';

function SectionTable({
  columns,
  sections,
}: {
  columns: string[];
  sections: SectionFigures[];
}): ReactElement {
  const rows = sections.map(({ section, figures }) => ({
    label: words.sections[section],
    figures,
  }));
  return <FigureTable corner={words.type} columns={columns} rows={rows} />;
}

export function DeviceStatusWidget({ title, params }: WidgetProps): ReactElement {
  return (
    <Widget title={title}>
      <Loaded resource={useResource(deviceStatusMachine, params)}>
        {(sections) => (
          <SectionTable
            columns={DEVICE_STATUSES.map((status) => words.statuses[status])}
            sections={sections}
          />
        )}
      </Loaded>
    </Widget>
  );
}

export function ComputeWidget({ title, params }: WidgetProps): ReactElement {
  return (
    <Widget title={title}>
      <Loaded resource={useResource(computeResourcesMachine, params)}>
        {(sections) =>
          sections.length > 0 ? (
            <SectionTable columns={words.compute.columns} sections={sections} />
          ) : (
            <EmptyState icon={<Cloud24Regular />} title={words.compute.none} />
          )
        }
      </Loaded>
    </Widget>
  );
}

const Meter = styled.div`
  display: flex;
  flex: none;
  gap: 2px;
  height: 8px;

  a {
    border-radius: 3px;
  }
`;

const Underlined = styled(TextLink)`
  text-decoration: underline;
`;

export function VulnerabilitiesWidget({ title }: WidgetProps): ReactElement {
  const summary = useResource(vulnerabilitySummaryMachine, {
    visibility: 'ACTIVE',
    deploymentTypes: [],
  });
  const { columns, exposed, of, monitored, simulated } = words.vulnerabilities;
  const assets = assetsPage('assets');
  const rowsOf = (severity: string): string =>
    listLink(vulnerabilitiesPage, { severity: [severity] });
  return (
    <Widget title={title} aside={<Muted as={Truncated}>{simulated}</Muted>}>
      <Loaded resource={summary}>
        {({ monitored_assets, severity_summary: counts }) => (
          <Stack $gap={10}>
            <div>
              <Underlined href={listLink(assets, { is_vulnerable: ['true'] })}>
                {exposed(counts.ALL?.vuln_assets_count ?? 0)}
              </Underlined>{' '}
              {of} <Underlined href={listLink(assets)}>{monitored(monitored_assets)}</Underlined>
            </div>
            <Meter>
              {SEVERITIES.map((severity) => {
                const total = counts[severity]?.vuln_count ?? 0;
                const name = words.bar(
                  vulnerabilityMessages.severities[severity],
                  vulnerabilityMessages.vulnerabilities(total),
                );
                return (
                  total > 0 && (
                    <TextLink
                      key={severity}
                      href={rowsOf(severity)}
                      aria-label={name}
                      title={name}
                      style={{ flex: total, background: SEVERITY_COLORS[severity] }}
                    />
                  )
                );
              })}
            </Meter>
            <FigureTable
              corner={vulnerabilityMessages.labels.severity}
              columns={columns}
              rows={SEVERITIES.map((severity) => ({
                label: vulnerabilityMessages.severities[severity],
                mark: <Dot $color={SEVERITY_COLORS[severity]} />,
                figures: [
                  {
                    total: counts[severity]?.vuln_count ?? 0,
                    link: rowsOf(severity),
                  },
                  {
                    total: counts[severity]?.vuln_assets_count ?? 0,
                    link: listLink(assets, { severity: [severity] }),
                  },
                ],
              }))}
            />
          </Stack>
        )}
      </Loaded>
    </Widget>
  );
}

const Notice = styled.li`
  display: flex;
  flex-direction: column;
  padding: 4px 0;
  border-bottom: ${HAIRLINE};
`;

export function ThreatsWidget({ title }: WidgetProps): ReactElement {
  return (
    <Widget title={title} aside={<Muted>{words.threats.source}</Muted>}>
      <Loaded resource={useResource(threatNoticesMachine, undefined)}>
        {({ tautins }) => (
          <PlainList>
            {tautins.map((notice) => (
              <Notice key={notice.id}>
                <Truncated title={notice.title}>{notice.title}</Truncated>
                <Row>
                  <Muted>{`${notice.id} · ${notice.published_time.slice(0, 10)}`}</Muted>
                  <Spacer />
                  <TextLink href={listLink(cvePage(notice.id))}>
                    {words.threats.devices(notice.affected_devices)}
                  </TextLink>
                </Row>
              </Notice>
            ))}
          </PlainList>
        )}
      </Loaded>
    </Widget>
  );
}
