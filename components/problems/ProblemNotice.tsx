import type { JSX } from 'preact';
import { FAULT_WORDS, STILL_TRYING } from '../network/words';
import { useServices } from '../services';
import { Notice } from '../ui/Notice';
import { PROBLEM_WORDS } from './problems';

export function ProblemNotice(): JSX.Element | null {
  const { snapshot, send } = useServices();
  const { problem, table, isStillTrying } = snapshot.value;
  if (!problem)
    return table && isStillTrying ? (
      <div role="status">
        <Notice>{STILL_TRYING.atTable}</Notice>
      </div>
    ) : null;
  const { title, detail } = PROBLEM_WORDS[problem];
  return (
    <Notice alert onDismiss={() => send({ type: 'dismissProblem' })}>
      <b>{title}</b> {detail}
      {table && problem in FAULT_WORDS && ' Until then nobody new can join, but you can play.'}
    </Notice>
  );
}
