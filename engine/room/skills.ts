/** How well a bot plays. Each game gives these its own meaning. */
export const SKILLS = ['novice', 'steady', 'expert'] as const;
export type Skill = (typeof SKILLS)[number];
