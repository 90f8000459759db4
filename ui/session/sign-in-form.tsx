import { Button, CompoundButton, Divider, Field, Input } from '@fluentui/react-components';
import type { ReactElement, ReactNode, SyntheticEvent } from 'react';
import { styled } from 'styled-components';
import type { Failure } from '../../machines/kit/failure';
import { personasMachine } from '../../machines/session/personas.machine';
import type { Credentials } from '../../machines/session/session-actors';
import { Row, Spacer, Stack, TextLink } from '../kit/layout';
import { FailureNotice } from '../kit/notice';
import { useResource } from '../kit/use-resource';
import { LicenceLink } from './licence-link';
import { sessionMessages } from './messages';
import { OtherWaysIn } from './other-ways-in';

const { signIn: words, personas } = sessionMessages;

const Personas = styled.div`
  display: grid;
  grid-template-columns: 1fr 1fr;
  gap: 8px;

  button {
    justify-content: flex-start;
  }
`;

interface SignInProps {
  isBusy: boolean;
  submit: (credentials: Credentials) => void;
}

interface SignInFormProps extends SignInProps {
  knownUsername: string | undefined;
  failure: Failure | undefined;
}

/** The inputs keep their own text, so a password never enters a machine's context. */
export function SignInForm({
  knownUsername,
  failure,
  isBusy,
  submit,
}: SignInFormProps): ReactElement {
  function onSubmit(event: SyntheticEvent<HTMLFormElement>): void {
    event.preventDefault();
    const [username, password] = event.currentTarget.querySelectorAll('input');
    submit({ username: username?.value ?? '', password: password?.value ?? '' });
  }

  return (
    <>
      <form onSubmit={onSubmit}>
        <Stack>
          <Field label={words.email}>
            <Input name="username" autoComplete="username" required defaultValue={knownUsername} />
          </Field>
          <Field label={words.password}>
            <Input name="password" type="password" autoComplete="current-password" required />
          </Field>
          {failure && !isBusy && <FailureNotice failure={failure} />}
          <Button type="submit" appearance="primary" disabledFocusable={isBusy}>
            {words.submit}
          </Button>
        </Stack>
      </form>
      <OtherWaysIn knownUsername={knownUsername} resume={() => submit({ fromOtherTab: true })} />
      <PersonaButtons isBusy={isBusy} submit={submit} />
      {!knownUsername && (
        <Row>
          <TextLink href="/machines">{words.visualiser}</TextLink>
          <Spacer />
          <LicenceLink />
        </Row>
      )}
    </>
  );
}

function PersonaButtons({ isBusy, submit }: SignInProps): ReactNode {
  const offers = useResource(personasMachine, undefined).data?.results ?? [];
  if (offers.length === 0) return null;
  return (
    <>
      <Divider>{words.personas}</Divider>
      <Personas>
        {offers.map(({ persona, org_name }) => (
          <CompoundButton
            key={persona}
            size="small"
            title={org_name}
            secondaryContent={personas[persona].can}
            disabledFocusable={isBusy}
            onClick={() => submit({ persona })}
          >
            {personas[persona].name}
          </CompoundButton>
        ))}
      </Personas>
    </>
  );
}
