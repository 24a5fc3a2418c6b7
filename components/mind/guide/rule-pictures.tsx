import type { JSX } from 'preact';
import { MODES } from '../../../engine/games/mind/rules/modes';
import { Arrow, Badge, Charm, Friend, Paper, Scene } from '../../guide/props';
import { seatStyle } from '../../ui/Character';

const SEATS = [0, 1, 2] as const;

export function DealPicture(): JSX.Element {
  return (
    <Scene>
      <Friend seat={1} mood="calm" x={42} y={44} />
      <Paper card={null} x={42} y={78} width={26} tilt={-8} />
      <Friend seat={0} mood="cheering" x={120} y={27} />
      <g class="own-cards" style={seatStyle(0)}>
        <Paper card={34} x={120} y={73} width={38} />
      </g>
      <Friend seat={2} mood="calm" x={198} y={42} />
      <Paper card={null} x={198} y={78} width={26} tilt={8} />
    </Scene>
  );
}

export function OrderPicture(): JSX.Element {
  return (
    <Scene>
      <path class="scene-block" d="M12 98V86h72V74h72V62h72v36z" />
      <Paper card={8} x={46} y={63} width={28} />
      <Arrow x={80} y={52} turn={-14} />
      <Paper card={34} x={118} y={47} width={34} />
      <Arrow x={154} y={38} turn={-14} />
      <Paper card={71} x={192} y={32} width={39} />
      <Badge good x={214} y={14} />
    </Scene>
  );
}

export function HushPicture(): JSX.Element {
  return (
    <Scene>
      <path
        class="scene-outline"
        d="M28 26h36q10 0 10 10v20q0 10-2 12l8 10-18-8H28q-10 0-10-10V36q0-10 10-10z"
      />
      <text x="46" y="57" font-size="26">
        34
      </text>
      <Badge good={false} x={22} y={28} />
      <g transform="translate(120 48) scale(1.5)">
        <Friend seat={0} mood="hushed" x={0} y={0} />
      </g>
      <path
        class="scene-outline"
        d="M181 56l-6-25a4.5 4.5 0 0 1 9-2l5 19V25a4.5 4.5 0 0 1 9 0v23l5-18a4.5 4.5 0 0 1 9 2l-5 22q7 2 5 12-3 16-18 16t-17-16q0-8 4-10h11a4.5 4.5 0 0 1 0 9h-5"
      />
      <Badge good={false} x={220} y={70} />
    </Scene>
  );
}

export function ReadyPicture(): JSX.Element {
  return (
    <Scene>
      {[26, 58, 90].map((reach) => (
        <ellipse
          key={reach}
          class="scene-ripple"
          cx="120"
          cy="80"
          rx={reach + 18}
          ry={reach / 4.5}
        />
      ))}
      {SEATS.map((seat) => (
        <g key={seat} transform={`translate(${52 + 68 * seat} ${seat === 1 ? 50 : 58})`}>
          <Friend seat={seat} mood="focused" x={0} y={0} />
          <Badge good x={0} y={-34} />
        </g>
      ))}
    </Scene>
  );
}

export function MistakePicture(): JSX.Element {
  return (
    <Scene>
      <Paper card={8} x={38} y={54} width={38} tilt={-10} />
      <Paper card={50} x={44} y={54} width={40} tilt={3} />
      <Friend seat={1} mood="wincing" x={112} y={34} />
      <Paper card={34} x={114} y={73} tilt={10} />
      <Badge good={false} x={66} y={27} />
      <Arrow x={160} y={52} />
      <Charm kind="life" x={202} y={54} size={46} broken />
    </Scene>
  );
}

export function StarPicture(): JSX.Element {
  return (
    <Scene>
      {SEATS.map((seat) => (
        <Friend key={seat} seat={seat} mood="cheering" handUp x={50 + 66 * seat} y={80} />
      ))}
      <Charm kind="star" x={32} y={26} size={42} />
      <Arrow x={68} y={26} />
      {[5, 22, 47].map((card, index) => (
        <Paper
          key={card}
          card={card}
          x={110 + 42 * index}
          y={26}
          width={27}
          tilt={12 * index - 12}
        />
      ))}
    </Scene>
  );
}

export function WinPicture(): JSX.Element {
  return (
    <Scene>
      {[1, 2, 3, 4, 5, 6].map((level) => {
        const [x, top] = [32 * level - 8, 89 - 8 * level];
        const reward = MODES.classic.rewards[level];
        return (
          <g key={level}>
            <path class="scene-block" d={`M${x - 13} 98V${top}h26V98z`} />
            <text x={x} y={top + 13} font-size="13">
              {level}
            </text>
            {reward && <Charm kind={reward} x={x} y={top - 15} size={22} />}
          </g>
        );
      })}
      <g transform="translate(120 38) scale(.72)">
        <Friend seat={0} mood="cheering" x={0} y={0} />
      </g>
      <path class="scene-block" d="M203 98V33h26v65z" />
      <path class="scene-flag" d="M211 31V5l20 7-20 7" />
    </Scene>
  );
}
