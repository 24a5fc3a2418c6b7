import { generateMessages } from '../../scripts/messages/generate';

export const setup = () => void generateMessages({ isDraft: true });
