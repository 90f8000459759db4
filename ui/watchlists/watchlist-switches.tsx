import { useSelector } from '@xstate/react';
import type { ReactElement } from 'react';
import { isEnabled, updateWatchlist, type Watchlist } from '../../api/watchlists/watchlists';
import { watchlistSwitchMachine } from '../../machines/watchlists/watchlist-switch.machine';
import { settingAlerts, settingClassification } from '../../machines/watchlists/watchlists.machine';
import { GuardedSwitch } from '../kit/guarded-switch';
import { useFlow } from '../kit/use-flow';
import { useInstantChange } from '../kit/use-instant-change';
import { describeSwitch, pageMessages } from './page-messages';

const { labels, list, watchlist: words } = pageMessages;

interface SwitchProps {
  watchlist: Watchlist;
  isInTable?: boolean;
}

function labelled(
  label: string,
  { watchlist, isInTable }: SwitchProps,
): { label: string; hidesLabel?: boolean } {
  return isInTable ? { label: list.switchFor(label, watchlist.name), hidesLabel: true } : { label };
}

export function EnabledSwitch(props: SwitchProps): ReactElement {
  const { watchlist } = props;
  const actor = useFlow(watchlistSwitchMachine, {
    watchlistId: watchlist.id,
    describe: (news) => describeSwitch(watchlist.name, news),
  });
  return (
    <GuardedSwitch
      requires={updateWatchlist.access}
      {...labelled(labels.enabled, props)}
      isOn={isEnabled(watchlist)}
      isBusy={useSelector(actor, (state) => !state.matches('idle'))}
      turn={(isOn) => actor.send({ type: isOn ? 'watchlist.enabled' : 'watchlist.disabled' })}
    />
  );
}

export function AlertsSwitch(props: SwitchProps): ReactElement {
  const { id, name, alerts_enabled } = props.watchlist;
  const { make, isSaving } = useInstantChange();
  return (
    <GuardedSwitch
      requires={updateWatchlist.access}
      {...labelled(labels.alerts, props)}
      isOn={alerts_enabled}
      isBusy={isSaving}
      obstacle={isEnabled(props.watchlist) ? undefined : words.enableFirst}
      turn={(isOn) =>
        make(settingAlerts(id, isOn), {
          success: isOn ? words.alertsOn(name) : words.alertsOff(name),
          failure: words.notChanged,
        })
      }
    />
  );
}

export function ClassificationSwitch({ watchlist }: SwitchProps): ReactElement {
  const { make, isSaving } = useInstantChange();
  return (
    <GuardedSwitch
      requires={updateWatchlist.access}
      label={labels.classification}
      isOn={watchlist.alert_classification_enabled}
      isBusy={isSaving}
      turn={(isOn) =>
        make(settingClassification(watchlist.id, isOn), { failure: words.notChanged })
      }
    />
  );
}
