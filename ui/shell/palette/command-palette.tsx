import { Dialog, DialogSurface, Input, tokens } from '@fluentui/react-components';
import { Search20Regular } from '@fluentui/react-icons';
import { useSelector } from '@xstate/react';
import { useContext, useEffect, useId, type KeyboardEvent, type ReactElement } from 'react';
import { styled } from 'styled-components';
import { Link } from 'wouter';
import { offersFor, type Command, type Offer } from '../../../machines/shell/commands';
import { paletteMachine } from '../../../machines/shell/palette.machine';
import { AccessContext } from '../../kit/access';
import { revealControls } from '../../kit/format';
import { Muted, Stack, Truncated } from '../../kit/layout';
import { useFlow } from '../../kit/use-flow';
import { useFocusReturn } from '../../kit/use-focus-return';
import { paletteMessages as words } from './messages';
import { useCommands, type ShellActions } from './use-commands';

/** Held to the top, so that the box stays put while the list changes length. */
const PLACE = { marginTop: '12vh', padding: 12 };

const List = styled.div`
  max-height: min(396px, 55vh);
  overflow-y: auto;
`;

const Option = styled.div`
  display: flex;
  align-items: center;
  justify-content: space-between;
  gap: 16px;
  padding: 8px 10px;
  border-radius: ${tokens.borderRadiusMedium};
  color: inherit;
  cursor: pointer;
  text-decoration: none;

  &:hover,
  &[aria-selected='true'] {
    background: ${tokens.colorBrandBackground2};
  }
`;

function describe(offer: Offer, text: string): Command {
  if (offer.kind === 'command') return offer;
  if (offer.kind === 'device') return { ...offer, section: words.sections.device };
  return { ...offer, label: words.pivots[offer.kind](text), section: words.sections.search };
}

export default function CommandPalette({
  close,
  ...shell
}: ShellActions & { close: () => void }): ReactElement {
  const { rights } = useContext(AccessContext);
  const actor = useFlow(paletteMachine, { commands: useCommands(shell), rights });
  const state = useSelector(actor, (snapshot) => snapshot);
  const { text, highlighted } = state.context;
  const offers = offersFor(state.context).map((offer) => describe(offer, text.trim()));
  const id = useId();
  const highlightedId = `${id}-${highlighted}`;

  useFocusReturn();
  useEffect(() => {
    document.getElementById(highlightedId)?.scrollIntoView({ block: 'nearest' });
  }, [highlightedId]);

  // A page with unsaved changes holds a link's click, which then never reaches its option.
  useEffect(() => {
    const closeIfHeld = (event: MouseEvent): void => {
      if (event.defaultPrevented) close();
    };
    addEventListener('click', closeIfHeld, true);
    return () => removeEventListener('click', closeIfHeld, true);
  }, [close]);

  function onKeyDown(event: KeyboardEvent): void {
    if (event.key === 'Enter') document.getElementById(highlightedId)?.click();
    else if (event.key === 'ArrowDown') actor.send({ type: 'highlight.moved', step: 1 });
    else if (event.key === 'ArrowUp') actor.send({ type: 'highlight.moved', step: -1 });
    else return;
    event.preventDefault();
  }

  return (
    <Dialog open onOpenChange={close}>
      <DialogSurface aria-label={words.title} style={PLACE}>
        <Stack $gap={8}>
          <Input
            role="combobox"
            size="large"
            aria-label={words.title}
            aria-expanded={offers.length > 0}
            aria-controls={id}
            aria-activedescendant={offers.length > 0 ? highlightedId : undefined}
            autoComplete="off"
            spellCheck={false}
            placeholder={words.placeholder}
            contentBefore={<Search20Regular />}
            value={text}
            onChange={(_, { value }) => actor.send({ type: 'text.changed', text: value })}
            onKeyDown={onKeyDown}
          />
          <List id={id} role="listbox" aria-label={words.offers} hidden={offers.length === 0}>
            {offers.map(({ label, section, address, run }, index) => (
              <Option
                key={address ?? label}
                {...(address && { as: Link, href: address })}
                id={`${id}-${index}`}
                role="option"
                tabIndex={-1}
                aria-selected={index === highlighted}
                onClick={() => {
                  close();
                  run?.();
                }}
              >
                <Truncated>{revealControls(label)}</Truncated>
                <Muted>{section}</Muted>
              </Option>
            ))}
          </List>
          <Muted role="status">
            {state.matches('offeringWithoutDevices') && `${words.noDevices} `}
            {offers.length > 0 ? words.keys : words.nothing}
          </Muted>
        </Stack>
      </DialogSurface>
    </Dialog>
  );
}
