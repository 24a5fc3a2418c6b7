import type { JSX } from 'preact';
import { Arrow, Badge, Charm, Friend, Paper, Scene } from '../../guide/props';

export function BlindPicture(): JSX.Element {
  return (
    <Scene>
      {[-12, 6, -2].map((tilt) => (
        <Paper key={tilt} card={null} x={44} y={52} width={42} tilt={tilt} />
      ))}
      <Arrow x={94} y={52} />
      {[8, 34, 71].map((card, index) => (
        <Paper
          key={card}
          card={card}
          x={134 + 35 * index}
          y={index === 1 ? 50 : 54}
          tilt={8 * index - 8}
        />
      ))}
      <Badge good x={220} y={32} />
    </Scene>
  );
}

export function ExtremePicture(): JSX.Element {
  return (
    <Scene>
      {[4, 19, 42].map((card, index) => (
        <Paper key={card} card={card} arrow="up" x={27 + 33 * index} y={72 - 20 * index} />
      ))}
      {[-47, -30, -6].map((card, index) => (
        <Paper key={card} card={card} arrow="down" x={147 + 33 * index} y={32 + 20 * index} />
      ))}
      <Arrow x={94} y={78} turn={-32} />
      <Arrow x={146} y={78} turn={32} />
    </Scene>
  );
}

export function ForgivePicture(): JSX.Element {
  return (
    <Scene>
      <Charm kind="life" x={30} y={56} size={32} broken />
      <Friend seat={0} mood="calm" handUp x={82} y={60} />
      <Friend seat={1} mood="calm" handUp x={142} y={60} />
      <Charm kind="life" x={207} y={54} size={46} />
      <Badge good x={224} y={32} />
    </Scene>
  );
}

/** Drawn only for someone who has asked. */
export function SecretPicture(): JSX.Element {
  return (
    <Scene>
      <path class="scene-line" d="M14 82h212m-6-5 6 5-6 5" />
      {[6, 40, 92].map((card) => (
        <g key={card} transform={`translate(${20 + 1.9 * card} 0)`}>
          <Paper card={card} x={0} y={36} width={34} />
          <circle class="scene-outline" cy="82" r="13" />
          <circle
            class="scene-dial"
            r="5"
            pathLength={100}
            stroke-dasharray={`${card} 100`}
            transform="translate(0 82) rotate(-90)"
          />
        </g>
      ))}
    </Scene>
  );
}
