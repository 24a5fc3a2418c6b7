import type { JSX } from 'preact';
import { useServices } from '../services';
import { Notice } from '../ui/Notice';
import { PROBLEM_WORDS } from './problems';

export function ProblemNotice(): JSX.Element | null {
  const { snapshot, send } = useServices();
  const { problem, table } = snapshot.value;
  if (!problem) return null;
  const { title, detail } = PROBLEM_WORDS[problem];
  return (
    <Notice alert onDismiss={() => send({ type: 'dismissProblem' })}>
      <b>{title}</b> {detail}
      {table &&
        problem === 'brokerUnreachable' &&
        ' Until then nobody new can join, but you can play.'}
    </Notice>
  );
}
