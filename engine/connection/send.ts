import { type Control, writeControl } from './control';
import { sealFrame } from './seal';
import { tellBroker } from './sign-in';
import type { Connection, ConnectionStep, Link, LinkId, Route, SignIn } from './state';

/** The sign-in through which the other end of a link knows this client. */
export const signInOf = (connection: Connection, { kind }: Link): SignIn | null =>
  kind === 'fromGuest' ? connection.host : connection.own;

/** The newest link to `peer` that may carry another link's frames. */
export const directLinkTo = ({ links }: Connection, peer: string): Link | undefined =>
  [...links.values()].findLast((link) => link.peer === peer && link.route?.kind === 'direct');

export function sendOn(
  step: ConnectionStep,
  link: Link,
  route: Route | null,
  text: string,
  urgent = false,
): void {
  const { connection, random, effects } = step;
  if (route?.kind === 'direct')
    effects.push({ type: 'sendChannel', channel: route.id, text, urgent });
  if (!route || route.kind === 'direct' || !link.seal) return;
  const frame = JSON.stringify(sealFrame(link.seal, text, random));
  if (route.kind === 'server') {
    const socket = signInOf(connection, link)?.socket;
    tellBroker(step, socket, link.peer, { type: 'RELAY', payload: frame });
  } else {
    const forwarder = directLinkTo(connection, route.peer);
    if (forwarder)
      sendControl(step, forwarder, { type: 'forward', peer: link.peer, frame }, urgent);
  }
}

export function sendControl(
  step: ConnectionStep,
  link: Link,
  control: Control,
  urgent = false,
): void {
  sendOn(step, link, link.route, writeControl(control), urgent);
}

/** Text may come twice, out of order, or not at all if newer text of its topic has followed it. */
export function sendText(
  step: ConnectionStep,
  id: LinkId,
  { topic, text, urgent }: { topic: string; text: string; urgent: boolean },
): void {
  const link = step.connection.links.get(id);
  if (!link) return;
  link.latest.set(topic, text);
  sendOn(step, link, link.route, text, urgent);
}

export function resend(step: ConnectionStep, link: Link): void {
  for (const text of link.latest.values()) sendOn(step, link, link.route, text);
}
