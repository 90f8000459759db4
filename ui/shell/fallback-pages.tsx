import { Button } from '@fluentui/react-components';
import {
  CompassNorthwest24Regular,
  ErrorCircle24Regular,
  LockClosed24Regular,
} from '@fluentui/react-icons';
import type { ReactElement } from 'react';
import type { Requirement } from '../../api/kit/access';
import { LinkButton } from '../kit/buttons';
import { Page } from '../kit/page';
import { EmptyState } from '../kit/states';
import { shellMessages } from './messages';

const { notFound, noPermission, crash } = shellMessages;

export function NotFoundPage(): ReactElement {
  return (
    <Page title={notFound.title}>
      <EmptyState
        icon={<CompassNorthwest24Regular />}
        title={notFound.headline}
        detail={notFound.detail}
      >
        <LinkButton to="/">{notFound.home}</LinkButton>
      </EmptyState>
    </Page>
  );
}

export function NoPermissionPage({ missing }: { missing: keyof Requirement }): ReactElement {
  return (
    <Page title={noPermission.title}>
      <EmptyState
        icon={<LockClosed24Regular />}
        title={noPermission.headline}
        detail={noPermission[missing]}
      />
    </Page>
  );
}

export function CrashPage(): ReactElement {
  return (
    <Page title={crash.title}>
      <EmptyState
        role="alert"
        icon={<ErrorCircle24Regular />}
        title={crash.headline}
        detail={crash.detail}
      >
        <Button onClick={() => location.reload()}>{crash.reload}</Button>
      </EmptyState>
    </Page>
  );
}
