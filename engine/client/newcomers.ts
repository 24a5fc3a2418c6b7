import { letIn, turnAway } from '../room/host/admission';
import { loseSeat } from '../room/host/host';
import { newcomerOn, stopWaiting } from '../room/host/waiting-room';
import type { LinkId } from '../room/io';
import type { Message } from '../room/messages';
import type { Context } from './context';
import { showRoute } from './host-id';
import type { Intent } from './snapshot';
import type { Hosting, Session } from './state';

// The host's end of the links on which people wait to be let in.

export function hearNewcomer(
  { host }: Hosting,
  link: LinkId,
  { type }: Message,
  { now, asHost }: Context,
): void {
  const newcomer = newcomerOn(host, link);
  if (newcomer && type === 'wait') newcomer.heardAt = now;
  if (newcomer && type === 'bye') stopWaiting(host, newcomer, asHost);
}

export function answerNewcomer(
  { links }: Session,
  hosting: Hosting,
  { type, key }: Extract<Intent, { type: 'letIn' | 'turnAway' }>,
  { asHost }: Context,
): void {
  const { host } = hosting;
  const newcomer = host.newcomers.get(key);
  if (!newcomer) return;
  if (type === 'turnAway') {
    turnAway(host, newcomer, asHost);
    return;
  }
  letIn(host, newcomer, asHost);
  const link = links.get(newcomer.link);
  if (link) {
    link.role = 'guest';
    showRoute(hosting, newcomer.link, link.relayed);
  } else {
    // They are between two links, and will find their seat with the next.
    loseSeat(host, newcomer.link, asHost);
  }
}
