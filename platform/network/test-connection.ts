import { iceServersOf, stunUrlsOf, turnServersOf } from '../../engine/network/ice';
import type { ConnectionReport } from '../../engine/network/report';
import type { IceServer, NetworkConfig } from '../../engine/settings';
import { brokerAnswers } from './broker';

const TIMEOUT_MS = 6000;
/** STUN's codes for bad, forbidden and wrong credentials. 701 is "no answer". */
const REFUSALS = [400, 401, 403, 441];

/** Asks the servers for one kind of address: a STUN server gives `srflx`, and TURN `relay`. */
async function gather(
  iceServers: IceServer[],
  wanted: RTCIceCandidateType,
): Promise<ConnectionReport['turn']> {
  if (iceServers.length === 0) return 'unset';
  const connection = new RTCPeerConnection({ iceServers });
  let failure: 'silent' | 'refused' = 'silent';
  try {
    return await new Promise((resolve, reject) => {
      setTimeout(() => resolve(failure), TIMEOUT_MS);
      connection.onicecandidateerror = ({ errorCode }) => {
        if (REFUSALS.includes(errorCode)) failure = 'refused';
      };
      connection.onicecandidate = ({ candidate }) => {
        if (!candidate) resolve(failure);
        else if (candidate.candidate.includes(` typ ${wanted}`)) resolve('ok');
      };
      connection.createDataChannel('test');
      connection.setLocalDescription().catch(reject);
    });
  } finally {
    connection.close();
  }
}

/** Tries the broker, STUN and TURN apart, so that the report can say which one is at fault. */
export async function testConnection(config: NetworkConfig): Promise<ConnectionReport> {
  const [answered, stun, turn] = await Promise.all([
    brokerAnswers(config.brokerUrl, TIMEOUT_MS),
    gather(iceServersOf(stunUrlsOf(config.iceServers), []), 'srflx'),
    gather(turnServersOf(config.iceServers), 'relay'),
  ]);
  return { broker: answered ? 'ok' : 'silent', stun: stun === 'refused' ? 'silent' : stun, turn };
}
