import { setTimeout as sleep } from 'node:timers/promises';
import { aim } from '../browser/support/races';
import { expectPhase, expectValue, press, readValue } from '../browser/support/table';
import {
  bestPlacement,
  expectTurn,
  pile,
  playTurn,
  startTheGame,
} from '../browser/support/the-game';
import type { Sample } from './cards';
import { delayOf, takeSightings } from './frames';
import type { Players } from './rig';

/**
 * Times `count` cards of The Game, from the press on a pile. Each player places and takes back
 * their best card, so that no deal can run out of moves.
 */
export async function timeTurns(table: Players, count: number): Promise<Sample[]> {
  await startTheGame(table);
  await press(table[0], 'Go first');
  await expectPhase(table, 'playing');
  const samples: Sample[] = [];
  for (const presser of table) {
    await expectTurn(presser);
    for (let index = 0; index < count / table.length; index++) {
      const left = await readValue(presser, 'cards-left');
      const best = await bestPlacement(presser);
      await press(presser, `Card ${best.card}`);
      const fire = await aim(presser.page, await pile(presser, best.pile).boundingBox());
      // An uneven wait, so that presses fall anywhere within a frame.
      await sleep(300 + ((index * 7) % 17));
      const at = await fire(300);
      await expectValue(table, 'cards-left', left - 1);
      const delays = new Map();
      for (const { page } of table)
        delays.set(page, delayOf(await takeSightings(page), 'cardsLeft', left - 1, at));
      samples.push({ presser, delays });
      await press(presser, 'Take back');
      await expectValue(table, 'cards-left', left);
    }
    await playTurn(presser);
  }
  return samples;
}
