import { Button, tokens } from '@fluentui/react-components';
import { useSelector } from '@xstate/react';
import { memo, useEffect, useRef, type KeyboardEvent, type ReactElement } from 'react';
import { styled } from 'styled-components';
import type { ActorRefFrom } from 'xstate';
import type { ErrorCode } from '../../api/live-response/error-codes';
import type { LiveSession } from '../../api/live-response/sessions';
import type { Entry } from '../../machines/live-response/screen';
import type { terminalMachine } from '../../machines/live-response/terminal.machine';
import { revealControls } from '../kit/format';
import { HAIRLINE } from '../kit/layout';
import { entryText, isProblem, promptFor } from './entry-text';
import { liveMessages } from './messages';

const { terminal: words } = liveMessages;

/** A terminal is dark in either theme. */
const INK = {
  ground: '#12161d',
  plain: '#d5dbe5',
  quiet: '#9aa5b5',
  prompt: '#7cc4ff',
  problem: '#ff9d94',
};

const Frame = styled.div`
  flex: 1;
  min-height: 200px;
  padding: 12px 16px;
  overflow: auto;
  border: ${HAIRLINE};
  border-radius: ${tokens.borderRadiusXLarge};
  background: ${INK.ground};
  color: ${INK.plain};
  color-scheme: dark;
  font: 13px/20px ${tokens.fontFamilyMonospace};

  &:focus-within {
    outline: 2px solid ${tokens.colorBrandStroke1};
  }
`;

const Text = styled.div<{ $ink: keyof typeof INK }>`
  color: ${({ $ink }) => INK[$ink]};
  overflow-wrap: anywhere;
  white-space: pre-wrap;
`;

const Prompt = styled.div`
  display: flex;

  input {
    flex: 1;
    min-width: 120px;
    padding: 0;
    border: 0;
    background: none;
    color: inherit;
    font: inherit;
    outline: none;
  }
`;

interface TerminalProps {
  actor: ActorRefFrom<typeof terminalMachine>;
  /** Only while it is active. */
  session: LiveSession | undefined;
  codes: readonly ErrorCode[];
}

export function Terminal({ actor, session, codes }: TerminalProps): ReactElement {
  const state = useSelector(actor, ({ value }) => value);
  const { entries, draft, directory } = useSelector(actor, ({ context }) => context.screen);
  const frame = useRef<HTMLDivElement>(null);
  const input = useRef<HTMLInputElement>(null);
  const isConnected = session !== undefined;
  const isPrompting = state === 'prompting';
  useEffect(() => {
    frame.current?.scrollTo(0, frame.current.scrollHeight);
  }, [entries, state, isConnected]);
  useEffect(() => input.current?.focus(), [isConnected, isPrompting]);

  function onKeyDown(event: KeyboardEvent<HTMLInputElement>): void {
    const { key, ctrlKey, shiftKey, currentTarget: field } = event;
    if (!session) return;
    if (key === 'Enter') actor.send({ type: 'line.entered', session });
    else if (key === 'ArrowUp' || key === 'ArrowDown')
      actor.send({ type: 'history.recalled', step: key === 'ArrowUp' ? 1 : -1 });
    // On an empty line Tab leaves the terminal, and with a selection Ctrl+C copies.
    else if (key === 'Tab' && !shiftKey && draft !== '')
      actor.send({ type: 'draft.completed', session });
    else if (key === 'c' && ctrlKey && field.selectionStart === field.selectionEnd)
      actor.send({ type: 'line.interrupted' });
    else return;
    event.preventDefault();
  }

  return (
    <Frame
      ref={frame}
      role="region"
      aria-label={words.label}
      tabIndex={0}
      onMouseUp={() => getSelection()?.isCollapsed && input.current?.focus()}
    >
      <Text $ink="quiet">{words.welcome}</Text>
      <div role="log">
        {entries.map((entry, index) => (
          <EntryView key={index} entry={entry} codes={codes} />
        ))}
      </div>
      {state === 'choosingFile' && <FilePrompt actor={actor} />}
      {session ? (
        <Prompt>
          <Text $ink={isPrompting || draft ? 'prompt' : 'quiet'}>
            {isPrompting || draft
              ? revealControls(promptFor(directory ?? session.current_working_directory))
              : state !== 'choosingFile' && words.working}
          </Text>
          <input
            ref={input}
            aria-label={words.input}
            aria-busy={!isPrompting}
            autoCapitalize="off"
            autoComplete="off"
            spellCheck={false}
            value={draft}
            onChange={({ target }) => actor.send({ type: 'draft.changed', draft: target.value })}
            onKeyDown={onKeyDown}
          />
        </Prompt>
      ) : (
        <Text $ink="quiet">{words.notConnected}</Text>
      )}
    </Frame>
  );
}

const EntryView = memo(function OneEntry({
  entry,
  codes,
}: { entry: Entry } & Pick<TerminalProps, 'codes'>): ReactElement {
  const ink = entry.kind === 'input' ? 'prompt' : 'plain';
  return <Text $ink={isProblem(entry) ? 'problem' : ink}>{entryText(entry, codes)}</Text>;
});

function FilePrompt({ actor }: Pick<TerminalProps, 'actor'>): ReactElement {
  const picker = useRef<HTMLInputElement>(null);
  return (
    <>
      <Button size="small" onClick={() => picker.current?.click()}>
        {words.chooseFile}
      </Button>
      <input
        ref={picker}
        type="file"
        hidden
        aria-label={words.chooseFile}
        onChange={({ target }) =>
          target.files?.[0] && actor.send({ type: 'file.chosen', file: target.files[0] })
        }
      />
    </>
  );
}
