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

/** Signs in under a throwaway id, as peerjs would. A socket needs no CORS or host permission. */
export function brokerAnswers(brokerUrl: string, timeoutMs: number): Promise<boolean> {
  const id = `tacit-probe-${crypto.getRandomValues(new Uint32Array(2)).join('')}`;
  const address = `${brokerUrl.replace(/^http/, 'ws')}peerjs?key=peerjs&id=${id}&token=${id}`;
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
