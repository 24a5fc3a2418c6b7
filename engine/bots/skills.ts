export const SKILLS = ['novice', 'steady', 'expert'] as const;
export type Skill = (typeof SKILLS)[number];
