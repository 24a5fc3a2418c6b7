import { once } from 'node:events';
import { createServer } from 'node:http';
import type { AddressInfo } from 'node:net';
import { WebSocketServer } from 'ws';

const PAGE = `<!doctype html><title>Baseline</title>
<h1 data-testid="pile" data-value="0">0</h1><button>Play</button>
<script>
  const socket = new WebSocket('ws://' + location.host);
  const pile = document.querySelector('h1');
  window.connected = new Promise((done) => (socket.onopen = done));
  socket.onmessage = ({ data }) => (pile.textContent = pile.dataset.value = data);
  document.querySelector('button').onpointerdown = () => socket.send(window.card);
</script>`;

/** The usual design at its fastest: a server takes cards as they arrive, and tells every screen. */
export async function startBaseline() {
  const server = createServer((_, response) =>
    response.setHeader('Content-Type', 'text/html').end(PAGE),
  );
  const sockets = new WebSocketServer({ server });
  const arrivals: number[] = [];
  sockets.on('connection', (socket) =>
    socket.on('message', (data) => {
      arrivals.push(Number(data));
      for (const client of sockets.clients) client.send(String(data));
    }),
  );
  await once(server.listen(0, '127.0.0.1'), 'listening');
  return {
    port: (server.address() as AddressInfo).port,
    /** The cards since last asked, in the order that the server judges them in. */
    takeArrivals: () => arrivals.splice(0),
    stop() {
      for (const client of sockets.clients) client.terminate();
      server.closeAllConnections();
      server.close();
    },
  };
}
