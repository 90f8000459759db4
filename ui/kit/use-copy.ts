import { kitMessages } from './messages';
import { useServices } from './use-flow';

export function useCopy(): (text: string) => void {
  const { notifications } = useServices();
  const { copied, notCopied } = kitMessages.pivot;
  return (text) =>
    // Outside HTTPS and loopback there is no clipboard at all.
    void Promise.resolve()
      .then(() => navigator.clipboard.writeText(text))
      .then(
        () => notifications.send({ message: copied, isError: false }),
        () => notifications.send({ message: notCopied, isError: true }),
      );
}
