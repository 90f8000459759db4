import {
  Menu,
  MenuButton,
  MenuDivider,
  MenuGroup,
  MenuGroupHeader,
  MenuItem,
  MenuList,
  MenuPopover,
  MenuTrigger,
} from '@fluentui/react-components';
import { PersonCircle20Regular } from '@fluentui/react-icons';
import { lazy, Suspense, useState, type ReactElement } from 'react';
import { useIsReadOnly } from '../kit/access';
import { Truncated } from '../kit/layout';
import { ACCOUNT_PATH, GUIDE_PATH, menuMessages as words } from './menu-messages';
import { useDeparture } from './use-departure';
import { useSession } from './use-session';

const FeedbackDialog = lazy(() => import('./feedback-dialog'));
const Tour = lazy(() => import('./tour'));

export function AccountMenu({ signOut }: { signOut: () => void }): ReactElement {
  const { firstName, lastName, loginName, isNewUser } = useSession();

  const isReadOnly = useIsReadOnly();
  const [isWriting, setWriting] = useState(false);
  const [toursAskedFor, setToursAskedFor] = useState(0);
  const { depart, warning } = useDeparture();
  const open = (path: string): void => depart(({ location }) => location.push(path));
  const name = `${firstName} ${lastName}`;
  return (
    <>
      <Menu>
        <MenuTrigger disableButtonEnhancement>
          <MenuButton
            appearance="subtle"
            icon={<PersonCircle20Regular />}
            aria-label={words.menu(name)}
            data-tip="account"
          >
            <Truncated>{name}</Truncated>
          </MenuButton>
        </MenuTrigger>
        <MenuPopover>
          <MenuList>
            <MenuGroup>
              <MenuGroupHeader>{loginName}</MenuGroupHeader>
              <MenuItem onClick={() => open(ACCOUNT_PATH)}>{words.account}</MenuItem>
              <MenuItem onClick={() => open(GUIDE_PATH)}>{words.guide}</MenuItem>
              <MenuItem onClick={() => setToursAskedFor(toursAskedFor + 1)}>{words.tour}</MenuItem>
              {!isReadOnly && (
                <MenuItem onClick={() => setWriting(true)}>{words.feedback}</MenuItem>
              )}
            </MenuGroup>
            <MenuDivider />
            <MenuItem onClick={signOut}>{words.signOut}</MenuItem>
          </MenuList>
        </MenuPopover>
      </Menu>
      {warning}
      <Suspense>{isWriting && <FeedbackDialog close={() => setWriting(false)} />}</Suspense>
      <Suspense>
        {(isNewUser || toursAskedFor > 0) && (
          <Tour key={toursAskedFor} isRepeat={toursAskedFor > 0} />
        )}
      </Suspense>
    </>
  );
}
