import type { ReactElement } from 'react';
import { investigateAccess } from '../../api/investigate/processes';
import { removeIndicator, type Indicator, type Report } from '../../api/watchlists/reports';
import type { IgnoreItem } from '../../api/watchlists/tuning';
import { indicatorLink } from '../../machines/watchlists/hunt-links';
import { ignoring, isIgnored, removingIndicator } from '../../machines/watchlists/reports.machine';
import { useCan } from '../kit/access';
import { LinkButton } from '../kit/buttons';
import { ConfirmButton } from '../kit/dialog-button';
import { revealControls } from '../kit/format';
import { CodeBlock, Eyebrow, Muted, Row, Spacer, Stack, Truncated } from '../kit/layout';
import { useInstantChange } from '../kit/use-instant-change';
import { ChangeSwitch } from './change-switch';
import { pageMessages } from './page-messages';

const { ioc: words, labels } = pageMessages;

/** A longer list is neither shown whole nor put into an address. */
const VALUES_SHOWN = 50;

interface IndicatorListProps {
  report: Report;
  /** Undefined until they are known. */
  ignores: IgnoreItem[] | undefined;
  /** A feed's IOCs can only be ignored. */
  isOwn: boolean;
}

export function IndicatorList({ report, ignores, isOwn }: IndicatorListProps): ReactElement {
  const { make, isSaving } = useInstantChange();
  const canSearch = useCan(investigateAccess);
  const ignore = ({ id }: Indicator, isOn: boolean): void =>
    make(ignoring({ report_id: report.id, ioc_id: id, ignore: isOn }), {
      failure: pageMessages.report.notIgnored,
    });

  return (
    <Stack $gap={10}>
      <Eyebrow>{labels.iocs}</Eyebrow>
      {report.iocs_v2.map((ioc, index) => (
        <Stack key={ioc.id} $gap={2} role="group" aria-label={words.name(index + 1)}>
          <Row $gap={0}>
            <Truncated as={Muted}>
              {[words.types[ioc.match_type], ioc.field].filter(Boolean).join(' · ')}
            </Truncated>
            <Spacer />
            {canSearch && ioc.values.length <= VALUES_SHOWN && (
              <LinkButton size="small" appearance="subtle" to={indicatorLink(ioc)}>
                {words.search}
              </LinkButton>
            )}
            {isOwn && report.iocs_v2.length > 1 && (
              <ConfirmButton
                requires={removeIndicator.access}
                size="small"
                appearance="subtle"
                question={() => ({
                  title: words.removeNamed(index + 1),
                  confirmLabel: words.removeNamed(index + 1),
                  change: removingIndicator(report.id, ioc.id),
                  success: words.removed,
                  children: words.removeDetail,
                })}
              >
                {words.remove}
              </ConfirmButton>
            )}
            {ignores && (
              <ChangeSwitch
                label={words.ignore}
                isOn={isIgnored(ignores, ioc.id)}
                isBusy={isSaving}
                turn={(isOn) => ignore(ioc, isOn)}
              />
            )}
          </Row>
          <CodeBlock>{revealControls(ioc.values.slice(0, VALUES_SHOWN).join('\n'))}</CodeBlock>
          {ioc.values.length > VALUES_SHOWN && (
            <Muted>{words.moreValues(ioc.values.length - VALUES_SHOWN)}</Muted>
          )}
        </Stack>
      ))}
    </Stack>
  );
}
