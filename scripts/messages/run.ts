// npm run messages [-- LANGUAGE...]
import { checkLanguage } from './check';
import { generateMessages } from './generate';
import { languagesIn, MESSAGES_FOLDER } from './source';

const known = languagesIn(MESSAGES_FOLDER);
const asked = process.argv.slice(2);

const problems = (asked.length > 0 ? asked : known).flatMap((language) =>
  known.includes(language)
    ? checkLanguage(MESSAGES_FOLDER, language).problems
    : [`There is no folder messages/${language}. The languages are ${known.join(', ')}.`],
);
console.log(problems.join('\n') || 'No message is missing, extra or malformed.');
if (problems.length > 0) process.exitCode = 1;
else generateMessages({ isDraft: true });
