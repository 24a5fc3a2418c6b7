import { randomSecret } from '../../engine/random';
import { cryptoRandom } from '../random';

export interface BrokerOptions {
  host: string;
  port: number;
  path: string;
  secure: boolean;
}

export function brokerOptions(brokerUrl: string): BrokerOptions {
  const url = new URL(brokerUrl);
  const secure = url.protocol === 'https:';
  const port = Number(url.port || (secure ? 443 : 80));
  return { host: url.hostname, port, path: url.pathname, secure };
}

/** The socket at which peerjs would sign in. */
export const signInAddress = (brokerUrl: string, id: string, token: string): string =>
  `${brokerUrl.replace(/^http/, 'ws')}peerjs?key=peerjs&id=${id}&token=${token}`;

/** Signs in under a throwaway id, as peerjs would. A socket needs no CORS or host permission. */
export function brokerAnswers(brokerUrl: string, timeoutMs: number): Promise<boolean> {
  const address = signInAddress(brokerUrl, randomSecret(cryptoRandom), randomSecret(cryptoRandom));
  return new Promise<boolean>((resolve) => {
    const socket = new WebSocket(address);
    const timer = setTimeout(() => finish(false), timeoutMs);
    function finish(answered: boolean): void {
      clearTimeout(timer);
      socket.close();
      resolve(answered);
    }
    socket.onmessage = ({ data }) => finish(/"type":\s*"OPEN"/.test(String(data)));
    socket.onclose = () => finish(false);
  }).catch(() => false); // an https page may not even try a plain socket
}
