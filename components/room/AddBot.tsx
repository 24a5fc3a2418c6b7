import { Bot, ChevronDown } from 'lucide-preact';
import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { SKILLS, type Skill } from '../../engine/room/skills';
import { t } from '../../messages';
import { useServices } from '../services';
import { Button } from '../ui/Button';

export const USUAL_SKILL: Skill = 'steady';

const SKILL_LABELS: Record<Skill, () => string> = {
  novice: t.room.novice,
  steady: t.room.steady,
  expert: t.room.expert,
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
        {t.room.addBot()}
      </Button>
      <select
        class="input"
        aria-label={t.room.botSkill()}
        value={skill}
        disabled={full}
        onChange={(event) => setSkill(event.currentTarget.value as Skill)}
      >
        {SKILLS.map((value) => (
          <option key={value} value={value}>
            {SKILL_LABELS[value]()}
          </option>
        ))}
      </select>
      <ChevronDown size={16} />
    </div>
  );
}
