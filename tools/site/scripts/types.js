// The shapes that the scripts share. docs/site-data.md describes those that are stored.

/**
 * @typedef {object} Domain
 * @property {string} id
 * @property {string} title
 * @property {number} [weight]
 */

/**
 * @typedef {object} Exam
 * @property {string} code Empty for the questions that name no exam.
 * @property {string} title
 * @property {number} [questions]
 * @property {number} [minutes]
 * @property {number} [pass]
 * @property {Domain[]} domains
 */

/**
 * What the index says of a question.
 * @typedef {object} Entry
 * @property {string} id
 * @property {string} hash Its first digits.
 * @property {string} file The data file that has its text.
 * @property {string[]} key Ids of the correct options.
 * @property {string[]} others Ids of the rest.
 * @property {{exam: string, domain: string}[]} places
 * @property {string[]} tags
 * @property {string} difficulty
 * @property {string} language
 * @property {string[]} family The ids of its original and of that one's translations.
 * @property {boolean} [isAside] Another of its family stands for it on this page.
 */

/**
 * As much of a bank as it takes to judge the progress.
 * @typedef {{entries: Map<string, {key: string[], family?: string[]}>}} Kin
 */

/**
 * @typedef {object} Bank
 * @property {string} searchFile
 * @property {Exam[]} exams
 * @property {Map<string, Entry>} entries In all languages.
 * @property {string} [language] The page's, on a site that has a language switch.
 * @property {boolean} [isForm] The entries are one exam form, and keep their order.
 */

/**
 * @typedef {object} Response
 * @property {string} question
 * @property {string} hash
 * @property {string[]} chosen
 * @property {string[]} key As it was then.
 * @property {string[]} others
 * @property {number} seconds
 */

/**
 * In a `review`, earlier results chose the questions.
 * @typedef {"page" | "practice" | "review" | "mock"} Mode
 */

/**
 * @typedef {object} MockPlan
 * @property {string} exam
 * @property {{id: string, domain: string}[]} questions
 * @property {number} seed Decides the order of options.
 * @property {number} [minutes]
 * @property {number} [pass]
 * @property {number} [full] The blueprint's length, when this one is shorter.
 */

/**
 * @typedef {{type: "learner", id: string}
 *   | {type: "answer", mode: Mode} & Response
 *   | {type: "reveal", question: string, mode?: Mode}
 *   | {type: "flag", question: string, on: boolean}
 *   | {type: "start", mock: string} & MockPlan
 *   | {type: "visit", mock: string, position: number, results?: boolean}
 *   | {type: "pick", mock: string, timeOnly?: boolean} & Response
 *   | {type: "mark", mock: string, question: string, on: boolean}
 *   | {type: "finish", mock: string, picks?: number[]}
 *   | {type: "abandon", mock: string}} Happening
 * @typedef {Happening & {time: number}} StudyEvent
 * @typedef {StudyEvent & {mock: string}} Step
 * @typedef {{site?: {name: string, title: string}, events: StudyEvent[]}} ProgressFile
 */

/**
 * @typedef {object} Attempt
 * @property {string} question
 * @property {number} time
 * @property {Mode} mode
 * @property {boolean} right
 * @property {boolean} fresh Its key had not just been seen.
 * @property {boolean} [unopened] A mock exam ended before the learner came to it.
 * @typedef {Response & Attempt} Answer
 */

/**
 * @typedef {object} Sitting
 * @property {string} id
 * @property {number} start
 * @property {number} [end]
 * @property {number} position
 * @property {Map<string, Response>} picks
 * @property {Set<string>} marked
 * @property {Happening} [finish] What would fix its answers as they stand. Absent once they are.
 * @typedef {MockPlan & Sitting} Mock
 */

/**
 * @typedef {object} Progress
 * @property {string[]} learners This browser's id, and then those of restored files.
 * @property {Answer[]} all In order of time, also those that count no more.
 * @property {Answer[]} answers Those that count.
 * @property {Map<string, Attempt[]>} attempts The same and those given up on, by question.
 *   The members of a family share one list.
 * @property {Set<string>} flagged With all of their families.
 * @property {Mock[]} mocks
 */

export {};
