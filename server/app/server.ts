import { once } from 'node:events';
import {
  createServer as createHttpServer,
  type RequestListener,
  type Server,
  type ServerResponse,
} from 'node:http';
import { createServer as createHttpsServer } from 'node:https';
import type { AddressInfo } from 'node:net';
import { fileURLToPath } from 'node:url';
import { getRequestListener, type HttpBindings } from '@hono/node-server';
import { COMMAND_LINE_KEY_ID, issueApiKey } from '../access/api-keys';
import { findOrganisation } from '../access/organisations';
import { isLoopback } from '../kit/http/origin-guard';
import { createTurnstile } from '../kit/pacing';
import { hasErrorCode, StartupError } from '../kit/startup-error';
import type { Contact } from '../kit/store/folder-lock';
import { Backend, DRAIN_MS } from './backend';
import type { BackendOptions } from './options';
import { ensureSelfSigned, readTlsFiles, type TlsFiles } from './tls';

/** The server is bundled into dist/server, beside dist/console. */
export const CONSOLE_FOLDER = fileURLToPath(new URL('../console', import.meta.url));

/** An address can hold a whole query, in which a character often takes three bytes. */
const HTTP_LIMITS = { maxHeaderSize: 512 * 1024 };

export interface ServerOptions extends BackendOptions {
  port: number;
  tls?: TlsFiles | 'self-signed';
}

export interface RunningServer {
  url: string;
  certPath?: string;
  backend: Backend;
  contact: Contact;
  close(): Promise<void>;
}

export async function startServer(options: ServerOptions): Promise<RunningServer> {
  const { host, port, folder, allowedHosts = [] } = options;
  const backend = await Backend.open(options);
  const respond = getRequestListener(
    (request, bindings) => backend.fetch(request, bindings as HttpBindings),
    { overrideGlobalObjects: false },
  );
  const admit = createTurnstile();
  const answering = new Set<ServerResponse>();
  const listener: RequestListener = (request, response) => {
    answering.add(response.once('close', () => answering.delete(response)));
    void admit().then(() => respond(request, response));
  };
  const servers: Server[] = [];
  const close = async (): Promise<void> => {
    // Or a client would send its next request on the same connection, only to have it cut off.
    for (const response of answering) response.shouldKeepAlive = false;
    await Promise.all(servers.map(drain));
    await backend.close();
  };

  try {
    const tls =
      options.tls === 'self-signed'
        ? await ensureSelfSigned(folder, [host, ...allowedHosts])
        : options.tls;
    const main = tls ? createTlsServer(await readTlsFiles(tls)) : createHttpServer(HTTP_LIMITS);
    servers.push(main.on('request', listener));
    const url = await listen(main, tls ? 'https' : 'http', host, port);

    // Commands on this machine always get plain HTTP on loopback, whatever the public address is.
    let localUrl = url;
    if (tls ?? !isLoopback(host)) {
      const local = createHttpServer(HTTP_LIMITS, listener);
      servers.push(local);
      localUrl = await listen(local, 'http', '127.0.0.1', 0);
    }
    const contact = { url: localUrl, ...(await issueCommandLineKey(backend)) };
    await backend.lock.publish(contact);
    return { url, certPath: tls?.certPath, backend, contact, close };
  } catch (error) {
    await close();
    throw error;
  }
}

function createTlsServer(pems: { cert: Buffer; key: Buffer }): Server {
  try {
    return createHttpsServer({ ...pems, ...HTTP_LIMITS });
  } catch (error) {
    throw new StartupError(`The TLS certificate and key cannot be used. ${String(error)}`);
  }
}

async function listen(server: Server, scheme: string, host: string, port: number): Promise<string> {
  try {
    await once(server.listen(port, host), 'listening');
  } catch (error) {
    throw new StartupError(
      hasErrorCode(error, 'EADDRINUSE')
        ? `Port ${port} is in use. Choose another with --port.`
        : `Cannot listen on ${host}:${port}. ${String(error)}`,
    );
  }
  const name = host.includes(':') ? `[${host}]` : host;
  return `${scheme}://${name}:${(server.address() as AddressInfo).port}`;
}

/** Gives requests in flight a moment to finish. */
async function drain(server: Server): Promise<void> {
  if (!server.listening) return;
  const deadline = setTimeout(() => server.closeAllConnections(), DRAIN_MS);
  await once(server.close(), 'close');
  clearTimeout(deadline);
}

/** A key that lives in the lock file, so `parapet import` works without `credentials.json`. */
function issueCommandLineKey({ world }: Backend): Promise<Omit<Contact, 'url'>> {
  return world.store.transact((records) => {
    const orgKey = findOrganisation(records, '1')?.key ?? '';
    const key = { id: COMMAND_LINE_KEY_ID, orgKey, name: 'Command line' };
    return {
      org_key: orgKey,
      token: issueApiKey(records, { ...key, role: 'BETA_SUPER_ADMIN', now: Date.now() }),
    };
  });
}
