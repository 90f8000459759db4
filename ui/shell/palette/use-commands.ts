import { useContext } from 'react';
import { findMissingRight } from '../../../api/kit/access';
import type { Command } from '../../../machines/shell/commands';
import { THEMES } from '../../../machines/shell/theme.machine';
import { AccessContext } from '../../kit/access';
import { useCopy } from '../../kit/use-copy';
import { useSession } from '../../session/use-session';
import { shellMessages } from '../messages';
import { PAGES, VISUALISER } from '../pages';
import { ThemeChoiceContext } from '../theme';
import { paletteMessages as words } from './messages';

export interface ShellActions {
  toggleMachines: () => void;
  showShortcuts: () => void;
  signOut: () => void;
}

/** A page is offered by the same check that opens it. */
export function useCommands(shell: ShellActions): Command[] {
  const { rights } = useContext(AccessContext);
  const { choose } = useContext(ThemeChoiceContext);
  const { currentOrgKey } = useSession();
  const copy = useCopy();

  const pages = [...PAGES, VISUALISER].flatMap(({ path, title, group, within, requires }) => {
    const section = group ? shellMessages.groups[group] : within;
    const isOffered = title && section && !findMissingRight(requires, rights);
    return isOffered ? [{ label: title, section, address: path }] : [];
  });
  const actions = [
    { label: shellMessages.showMachines, run: shell.toggleMachines },
    { label: words.shortcuts, run: shell.showShortcuts },
    ...THEMES.map((theme) => ({ label: words.themes[theme], run: () => choose?.(theme) })),
    { label: shellMessages.organisation.copyKey, run: () => copy(currentOrgKey) },
    { label: words.signOut, run: shell.signOut },
  ];
  return [...pages, ...actions.map((action) => ({ ...action, section: words.sections.action }))];
}
