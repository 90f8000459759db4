// What stands in for content that is loading, absent or failed.
import { Button, Spinner, tokens } from '@fluentui/react-components';
import { ErrorCircle24Regular } from '@fluentui/react-icons';
import type { ReactElement, ReactNode } from 'react';
import { styled } from 'styled-components';
import type { Failure } from '../../machines/kit/failure';
import { SupportButton } from './buttons';
import { explainFailure, splitSupportMarker } from './failures';
import { revealControls } from './format';
import { Paragraph, Row } from './layout';
import { kitMessages } from './messages';
import type { Resource } from './use-resource';

const Centred = styled.div`
  display: flex;
  flex: 1;
  flex-direction: column;
  align-items: center;
  justify-content: center;
  gap: 8px;
  box-sizing: border-box;
  max-width: 520px;
  margin: auto;
  padding: 32px 24px;
  text-align: center;

  > svg {
    width: 32px;
    height: 32px;
    color: ${tokens.colorNeutralForeground3};
  }
`;

interface EmptyStateProps {
  icon: ReactNode;
  title: string;
  detail?: string;
  role?: 'alert';
  /** The next steps. */
  children?: ReactNode;
}

export function EmptyState({ icon, title, detail, role, children }: EmptyStateProps): ReactElement {
  return (
    <Centred role={role}>
      {icon}
      <strong>{revealControls(title)}</strong>
      {detail && <Paragraph>{detail}</Paragraph>}
      {children && <Row $wrap>{children}</Row>}
    </Centred>
  );
}

export function LoadingState({ label = kitMessages.loading }: { label?: string }): ReactElement {
  return (
    <Centred>
      <Spinner size="small" label={label} delay={150} />
    </Centred>
  );
}

export function FailureState({
  failure,
  retry,
}: {
  failure: Failure;
  retry: () => void;
}): ReactElement {
  const { title, detail, canRetry } = explainFailure(failure);
  const { text, offersSupport } = splitSupportMarker(detail);
  return (
    <EmptyState role="alert" icon={<ErrorCircle24Regular />} title={title} detail={text}>
      {canRetry && (
        <Button size="small" onClick={retry}>
          {kitMessages.retry}
        </Button>
      )}
      {offersSupport && <SupportButton />}
    </EmptyState>
  );
}

interface LoadedProps<Data> {
  resource: Resource<Data>;
  children: (data: Data) => ReactNode;
}

export function Loaded<Data>({ resource, children }: LoadedProps<Data>): ReactNode {
  const { data, failure, retry } = resource;
  if (failure) return <FailureState failure={failure} retry={retry} />;
  return data === undefined ? <LoadingState /> : children(data);
}
