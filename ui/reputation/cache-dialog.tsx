import { useSelector } from '@xstate/react';
import { useEffect, type ReactElement } from 'react';
import { toIso } from '../../api/kit/time-range';
import { flushCache, type CacheStatus } from '../../api/reputation/cache';
import { cacheFlush, cacheLookupMachine } from '../../machines/reputation/settings.machine';
import { describeReputation } from '../investigate/field-words';
import { useMayChange } from '../kit/access';
import ConfirmDialog from '../kit/confirm-dialog';
import { Details } from '../kit/details';
import { InfoDialog } from '../kit/info-dialog';
import { Paragraph } from '../kit/layout';
import { Modal } from '../kit/modal';
import { TextField } from '../kit/text-field';
import { useFlow } from '../kit/use-flow';
import { useForm } from '../kit/use-form';
import { Time } from '../kit/values';
import { reputationMessages } from './messages';

const { cache: words, labels } = reputationMessages;

export default function CacheDialog({ close }: { close: () => void }): ReactElement {
  const lookup = useFlow(cacheLookupMachine, { values: { hash: '' } });
  const { values, change, problemWith, modal } = useForm<{ hash: string }, CacheStatus>(lookup);
  const status = useSelector(lookup, ({ context }) => context.result);
  const isCancelled = useSelector(lookup, (state) => state.matches('cancelled'));
  useEffect(() => {
    if (isCancelled) close();
  }, [isCancelled, close]);

  if (status) return <Status status={status} close={close} />;
  return (
    <Modal {...modal} title={words.title} confirmLabel={words.lookUp}>
      <Paragraph>{words.explanation}</Paragraph>
      <TextField
        label={labels.hash}
        hint={reputationMessages.add.hashHint}
        value={values.hash}
        change={(hash) => change({ hash })}
        problem={problemWith('hash')}
      />
    </Modal>
  );
}

function Status({
  status: { sha256, entry },
  close,
}: {
  status: CacheStatus;
  close: () => void;
}): ReactElement {
  const mayFlush = useMayChange(flushCache.access);
  const details = entry && (
    <Details
      title={words.entry}
      details={[
        { label: labels.hash, value: sha256, isCode: true },
        { label: labels.subject, value: entry.path, isCode: true },
        { label: labels.reputation, value: describeReputation(entry.reputation) },
        { label: labels.source, value: words.sources[entry.source] },
        {
          label: words.cached,
          value: toIso(entry.cachedTime),
          shown: <Time value={toIso(entry.cachedTime)} />,
        },
      ]}
    />
  );
  if (!details || !mayFlush) {
    return (
      <InfoDialog title={words.title} close={close}>
        {details ?? words.absent}
      </InfoDialog>
    );
  }
  return (
    <ConfirmDialog
      title={words.title}
      confirmLabel={words.flush}
      change={cacheFlush(sha256)}
      success={words.flushed}
      close={close}
    >
      {details}
      <Paragraph>{words.flushEffect}</Paragraph>
    </ConfirmDialog>
  );
}
