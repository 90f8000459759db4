import type { ReactElement, ReactNode } from 'react';
import type { OperatingSystem } from '../../api/inventory/devices';
import type { SeveritySummary } from '../../api/vulnerabilities/summaries';
import { SEVERITIES } from '../../api/vulnerabilities/vulnerabilities';
import type { FieldValues, SearchDefinition } from '../../machines/kit/search-definition';
import { inScope, type SearchPage } from '../../machines/kit/search-page';
import {
  vulnerabilitySummaryMachine,
  type SummaryScope,
} from '../../machines/vulnerabilities/lists.machine';
import {
  assetsPage,
  listLink,
  VULNERABILITIES_PATH,
  vulnerabilitiesPage,
} from '../../machines/vulnerabilities/pages';
import { visibilityOf } from '../../machines/vulnerabilities/requests';
import { formatNumber } from '../kit/format';
import { Row, TextLink } from '../kit/layout';
import { Page } from '../kit/page';
import { PageTabs } from '../kit/page-tabs';
import { Loaded } from '../kit/states';
import { Tile, Tiles } from '../kit/tiles';
import { useResource } from '../kit/use-resource';
import { vulnerabilityMessages as words } from './messages';
import { SEVERITY_COLORS } from './risk';

const TITLES = {
  [VULNERABILITIES_PATH]: words.title,
  [assetsPage('assets').path]: words.tabs.assets,
  [assetsPage('endpoints').path]: words.tabs.endpoints,
  [assetsPage('cloud').path]: words.tabs.cloud,
};

const SYSTEMS = Object.keys(words.systems) as OperatingSystem[];

interface FrameProps {
  searchPage: SearchPage;
  definition: SearchDefinition;
  children: ReactNode;
}

export function Frame({ searchPage, definition, children }: FrameProps): ReactElement {
  const { deployment_type: deploymentTypes = [] } = inScope(searchPage, definition).criteria;
  const scope = { visibility: visibilityOf(definition), deploymentTypes };
  const { visibility, deployment_type } = definition.criteria;
  const kept = { ...(visibility && { visibility }), ...(deployment_type && { deployment_type }) };
  return (
    <Page title={words.title} subtitle={words.simulated}>
      <PageTabs label={words.sections} titles={TITLES} />
      <Summary key={JSON.stringify(scope)} scope={scope} searchPage={searchPage} kept={kept} />
      {children}
    </Page>
  );
}

interface SummaryProps extends Pick<FrameProps, 'searchPage'> {
  scope: SummaryScope;
  /** The criteria that the summary itself obeys. */
  kept: FieldValues;
}

/** It counts what the page lists, and each number filters the page down to that many rows. */
function Summary({ scope, searchPage, kept }: SummaryProps): ReactElement {
  const countsDevices = searchPage !== vulnerabilitiesPage;
  const countOf = (summary: SeveritySummary, os?: OperatingSystem): number => {
    if (!os) return countsDevices ? summary.vuln_assets_count : summary.vuln_count;
    const { vuln_assets_count, os_vuln_count, products_vuln_count } = summary.asset_summary[os];
    return countsDevices ? vuln_assets_count : os_vuln_count + products_vuln_count;
  };
  const every: FieldValues = countsDevices ? { is_vulnerable: ['true'] } : {};

  return (
    <Tiles role="group" aria-label={words.summary.label}>
      <Loaded resource={useResource(vulnerabilitySummaryMachine, scope)}>
        {({ severity_summary }) =>
          [undefined, ...SEVERITIES].map((severity) => {
            const summary = severity_summary[severity ?? 'ALL'];
            const criteria = { ...kept, ...(severity ? { severity: [severity] } : every) };
            const all = countsDevices ? words.labels.vulnerable : words.summary.all;
            return (
              summary && (
                <Tile
                  key={severity ?? 'ALL'}
                  label={severity ? words.severities[severity] : all}
                  value={formatNumber(countOf(summary))}
                  link={listLink(searchPage, criteria)}
                  color={severity && SEVERITY_COLORS[severity]}
                >
                  <Row $gap={10} $wrap style={{ rowGap: 0 }}>
                    {SYSTEMS.filter((os) => countOf(summary, os) > 0).map((os) => (
                      <TextLink
                        key={os}
                        href={listLink(searchPage, { ...criteria, os_type: [os] })}
                      >
                        {words.summary.onSystem(words.systems[os], countOf(summary, os))}
                      </TextLink>
                    ))}
                  </Row>
                </Tile>
              )
            );
          })
        }
      </Loaded>
    </Tiles>
  );
}
