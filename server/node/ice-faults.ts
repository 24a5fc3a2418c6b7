import type { IceFault } from '../../engine/connection/config/read-ice';

/** For the command line and the build. Players read theirs in messages/en/network.txt. */
export function describeIceFault(error: IceFault): string {
  switch (error.fault) {
    case 'notAnAddress':
      return `“${error.typed}” isn’t a server address, such as ${error.example}.`;
    case 'noUser':
      return `${error.relay} needs a user name.`;
    case 'noPassword':
      return `${error.relay} needs a password.`;
    case 'cutShort':
      return 'That text stops short of its closing }. Copy all of it.';
    case 'noServer':
      return 'That text lists no server. It should have “urls”, as iceServers does.';
  }
}
