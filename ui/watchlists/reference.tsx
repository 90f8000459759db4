import { Link } from '@fluentui/react-components';
import type { ReactNode } from 'react';
import { revealControls } from '../kit/format';

/** A link that a feed or a file supplied. Only a web address can be followed. */
export function Reference({ link }: { link: string }): ReactNode {
  const text = revealControls(link);
  if (!/^https?:\/\//i.test(link)) return text;
  return (
    <Link href={link} target="_blank" rel="noopener noreferrer" style={{ fontSize: 'inherit' }}>
      {text}
    </Link>
  );
}
