import type { JSX } from 'preact';
import { Arrow, Badge, Friend, Paper, Scene } from '../../guide/props';
import { seatStyle } from '../../ui/Character';

export function PilesPicture(): JSX.Element {
  return (
    <Scene>
      <Paper card={1} arrow="up" x={48} y={52} width={38} />
      <Paper card={1} arrow="up" x={92} y={52} width={38} />
      <Paper card={100} arrow="down" x={148} y={52} width={38} />
      <Paper card={100} arrow="down" x={192} y={52} width={38} />
      <Arrow x={16} y={52} turn={-90} />
      <Arrow x={224} y={52} turn={90} />
    </Scene>
  );
}

export function TurnPicture(): JSX.Element {
  return (
    <Scene>
      <Friend seat={0} mood="calm" x={120} y={28} />
      <g class="own-cards" style={seatStyle(0)}>
        <Paper card={15} x={102} y={73} tilt={-8} />
        <Paper card={88} x={138} y={73} tilt={8} />
      </g>
      <Arrow x={70} y={64} turn={195} />
      <Arrow x={170} y={64} turn={-15} />
      <Paper card={12} arrow="up" x={34} y={52} width={38} />
      <Paper card={90} arrow="down" x={206} y={52} width={38} />
    </Scene>
  );
}

export function TrickPicture(): JSX.Element {
  return (
    <Scene>
      <Paper card={47} arrow="up" x={40} y={52} width={40} />
      <text x="86" y="44" font-size="17">
        −10
      </text>
      <Arrow x={86} y={58} />
      <Paper card={37} arrow="up" x={132} y={52} width={40} />
      <Badge good x={152} y={28} />
      <Friend seat={2} mood="cheering" x={198} y={54} />
    </Scene>
  );
}

function Speech({ x, children }: { x: number; children: string }): JSX.Element {
  return (
    <g transform={`translate(${x} 12)`}>
      <path
        class="scene-outline"
        d="M10 0h28q10 0 10 10v14q0 10-10 10H18L4 44l4-10Q0 33 0 24V10Q0 0 10 0z"
      />
      <text x="24" y="25" font-size="22">
        {children}
      </text>
    </g>
  );
}

export function TalkPicture(): JSX.Element {
  return (
    <Scene>
      <Friend seat={1} mood="wincing" x={34} y={72} />
      <Speech x={58}>!!!</Speech>
      <Badge good x={104} y={16} />
      <Friend seat={0} mood="hushed" x={150} y={72} />
      <Speech x={172}>34</Speech>
      <Badge good={false} x={218} y={16} />
    </Scene>
  );
}

export function EndPicture(): JSX.Element {
  return (
    <Scene>
      <Friend seat={1} mood="cheering" x={38} y={54} />
      <Paper card={99} arrow="up" x={98} y={52} width={38} tilt={-6} />
      <Paper card={2} arrow="down" x={142} y={52} width={38} tilt={6} />
      <Friend seat={2} mood="cheering" x={202} y={52} />
    </Scene>
  );
}
