import { createDOMRenderer, RendererProvider } from '@fluentui/react-components';
import { createRoot } from 'react-dom/client';
import { StyleSheetManager } from 'styled-components';
import { ServicesContext } from '../kit/use-flow';
import { App } from './app';
import { createBrowserServices } from './browser-services';
import { answerWatchers } from './live-link';

const nonce = document.querySelector<HTMLMetaElement>('meta[property=csp-nonce]')?.nonce ?? '';
const renderer = createDOMRenderer(document, { styleElementAttributes: { nonce } });
const root = document.getElementById('root');

if (root) {
  createRoot(root).render(
    <RendererProvider renderer={renderer}>
      <StyleSheetManager nonce={nonce}>
        <ServicesContext value={createBrowserServices()}>
          <App />
        </ServicesContext>
      </StyleSheetManager>
    </RendererProvider>,
  );
  answerWatchers();
}
