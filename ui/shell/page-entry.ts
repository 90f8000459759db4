import type { FluentIcon } from '@fluentui/react-icons';
import type { Requirement } from '../../api/kit/access';
import type { LazyPage } from './lazy-page';
import type { shellMessages } from './messages';

export interface PageEntry {
  /** It may hold `:name` parameters, which the view reads with wouter's `useParams`. */
  path: string;
  /** The page also serves every address beneath its path, as the parameter `*`. */
  isPrefix?: true;
  /** A page without these three is not in the navigation. */
  title?: string;
  group?: keyof typeof shellMessages.groups;
  Icon?: FluentIcon;
  /** In place of a group: the page that leads to this one, which only the palette lists. */
  within?: string;
  /** Paths elsewhere whose pages light this one in the navigation. */
  alsoCovers?: string[];
  /** Decides both whether the page is in the navigation and whether it opens. */
  requires: Requirement;
  View: LazyPage;
}

export type ListedPage = Omit<PageEntry, 'View'>;

export function patternOf({ path, isPrefix }: PageEntry): string {
  return isPrefix ? `${path}/*?` : path;
}
