import { Bot, ChevronDown } from 'lucide-preact';
import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { SKILLS, type Skill } from '../../engine/room/skills';
import { useServices } from '../services';
import { Button } from '../ui/Button';

export const USUAL_SKILL: Skill = 'steady';

const SKILL_LABELS: Record<Skill, string> = {
  novice: 'Novice',
  steady: 'Steady',
  expert: 'Expert',
};

export function AddBot({ full }: { full: boolean }): JSX.Element {
  const { send } = useServices();
  const [skill, setSkill] = useState(USUAL_SKILL);
  return (
    <div class="row add-bot">
      <Button
        class="fill"
        icon={<Bot />}
        disabled={full}
        onClick={() => send({ type: 'addBot', skill })}
      >
        Add a bot
      </Button>
      <select
        class="input"
        aria-label="Bot’s skill"
        value={skill}
        disabled={full}
        onChange={(event) => setSkill(event.currentTarget.value as Skill)}
      >
        {SKILLS.map((value) => (
          <option key={value} value={value}>
            {SKILL_LABELS[value]}
          </option>
        ))}
      </select>
      <ChevronDown size={16} />
    </div>
  );
}
