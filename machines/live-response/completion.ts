import { asFolder, foldPath, resolvePath, separatorOf } from '../../api/live-response/paths';
import { splitWords } from '../../api/live-response/words';
import type { ScreenChange } from './screen';
import type { Step } from './steps';
import { verbsFor, type Place } from './verbs';

/** A verb is completed at once. A path is completed from the device's own listing of its folder. */
export function planCompletion(
  draft: string,
  { session, directory }: Place,
): { steps: Step[]; change: ScreenChange } {
  const os = session.device_os;
  const [verb, argument] = splitWords(draft);
  if (!argument && !/\s$/.test(draft)) {
    const verbs = verbsFor(session).filter((name) =>
      name.startsWith(verb?.text.toLowerCase() ?? ''),
    );
    return {
      steps: [],
      change: complete(
        draft,
        '',
        verbs.map((name) => `${name} `),
      ),
    };
  }

  const start = argument?.start ?? draft.length;
  const typed = draft.slice(start).replaceAll('"', '');
  const folder = typed.slice(0, typed.search(os === 'WINDOWS' ? /[^\\/]*$/ : /[^/]*$/));
  const path = asFolder(os, resolvePath(os, directory, folder));
  const step: Step = {
    kind: 'command',
    isQuiet: true,
    request: () => ({ name: 'directory list', path }),
    show({ files }) {
      const names = files
        .filter(
          ({ filename }) =>
            !/^\.\.?$/.test(filename) &&
            foldPath(os, filename).startsWith(foldPath(os, typed.slice(folder.length))),
        )
        .map(
          ({ filename, attributes }) =>
            filename + (attributes.includes('DIRECTORY') ? separatorOf(os) : ''),
        );
      return complete(draft, draft.slice(0, start) + folder, names);
    },
  };
  return { steps: [step], change: {} };
}

/** Extends the draft as far as the choices agree, and lists them if there are several. */
function complete(draft: string, before: string, choices: string[]): ScreenChange {
  const [first = ''] = choices;
  let length = first.length;
  while (!choices.every((choice) => choice.startsWith(first.slice(0, length)))) length--;
  const extended = before + first.slice(0, length);
  return {
    draft: extended.length > draft.length ? extended : draft,
    adds: choices.length > 1 ? [{ kind: 'text', text: choices.join('  ') }] : [],
  };
}
