import { lazy, type ReactElement } from 'react';
import { investigateAccess } from '../../api/investigate/processes';
import {
  removeIndicator,
  replaceIndicators,
  type Indicator,
  type Report,
} from '../../api/watchlists/reports';
import type { IgnoreItem } from '../../api/watchlists/tuning';
import { updateWatchlist } from '../../api/watchlists/watchlists';
import { indicatorLink } from '../../machines/watchlists/hunt-links';
import { ignoring, isIgnored, removingIndicator } from '../../machines/watchlists/reports.machine';
import { useCan } from '../kit/access';
import { LinkButton } from '../kit/buttons';
import { ConfirmButton, DialogButton } from '../kit/dialog-button';
import { revealControls } from '../kit/format';
import { GuardedSwitch } from '../kit/guarded-switch';
import { CodeBlock, Eyebrow, Mono, Muted, Row, Spacer, Stack } from '../kit/layout';
import { useInstantChange } from '../kit/use-instant-change';
import { pageMessages } from './page-messages';

const IndicatorDialog = lazy(() => import('./indicator-dialog'));

const { ioc: words, labels } = pageMessages;

/** A longer list is neither shown whole nor put into an address. */
const VALUES_SHOWN = 50;

interface IndicatorListProps {
  report: Report;
  /** Undefined until they are known. */
  ignores: IgnoreItem[] | undefined;
  /** A feed's IOCs can only be ignored. */
  isOwn: boolean;
  /** An edit sends every IOC back, so it needs them all. */
  isWhole: boolean;
}

export function IndicatorList({
  report,
  ignores,
  isOwn,
  isWhole,
}: IndicatorListProps): ReactElement {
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
            <Muted>{words.types[ioc.match_type]}</Muted>
            <Spacer />
            {canSearch && ioc.values.length <= VALUES_SHOWN && (
              <LinkButton size="small" appearance="subtle" to={indicatorLink(ioc)}>
                {words.search}
              </LinkButton>
            )}
            {isOwn && isWhole && (
              <DialogButton
                requires={replaceIndicators.access}
                size="small"
                appearance="subtle"
                dialog={(close) => <IndicatorDialog report={report} ioc={ioc} close={close} />}
              >
                {words.edit}
              </DialogButton>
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
              <GuardedSwitch
                requires={updateWatchlist.access}
                label={words.ignore}
                isOn={isIgnored(ignores, ioc.id)}
                isBusy={isSaving}
                turn={(isOn) => ignore(ioc, isOn)}
              />
            )}
          </Row>
          {ioc.field && <Mono>{ioc.field}</Mono>}
          <CodeBlock>{revealControls(ioc.values.slice(0, VALUES_SHOWN).join('\n'))}</CodeBlock>
          {ioc.values.length > VALUES_SHOWN && (
            <Muted>{words.moreValues(ioc.values.length - VALUES_SHOWN)}</Muted>
          )}
        </Stack>
      ))}
    </Stack>
  );
}
