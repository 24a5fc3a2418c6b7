export const SKILLS = ['novice', 'steady', 'expert'] as const;
export type Skill = (typeof SKILLS)[number];

interface Traits {
  /** The log-SD of one wait. */
  noise: number;
  /** How far the pace moves toward each play seen. */
  adapts: number;
}

export const TRAITS: Record<Skill, Traits> = {
  novice: { noise: 0.25, adapts: 0.1 },
  steady: { noise: 0.14, adapts: 0.15 },
  expert: { noise: 0.07, adapts: 0.2 },
};
