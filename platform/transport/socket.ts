import type { SocketId, TransportEvent } from '../../engine/connection/transport';

/** Null where the browser won't even try, as an https page won't with a plain socket. */
export function openSocket(
  socket: SocketId,
  url: string,
  report: (event: TransportEvent) => void,
): WebSocket | null {
  try {
    const opened = new WebSocket(url);
    opened.onopen = () => report({ type: 'socketOpened', socket });
    opened.onmessage = ({ data }) => report({ type: 'socketText', socket, text: String(data) });
    opened.onclose = () => report({ type: 'socketClosed', socket });
    return opened;
  } catch {
    report({ type: 'socketClosed', socket });
    return null;
  }
}
