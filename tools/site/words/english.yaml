# The words of the practice site and of exam papers.
#
# Translate what stands between the quotes, and leave the name before it. What you delete stays
# English. Everything is plain text; write a quotation mark as \" or use curly ones.
#
# {name}     is filled in. Move it or leave it out, but do not translate it.
# [words]    become a link. Keep the brackets, and translate what is in them.
# {count}    may have a form for each kind of number: zero, one, two, few, many and other, as your
#            language needs them, or for an exact number. Only `other` is required, and a language
#            without plurals gives just one text. In Polish:
#
#              round-length:
#                one: "{count} pytanie"
#                few: "{count} pytania"
#                other: "{count} pytań"
#
# Where the English has a form for the number 1, the text is written before a browser sees it. It
# takes only exact numbers and `other`, so let `other` fit any number, as "Pytania: {count}" does.

# ---- Numbers, dates and lists

decimal-mark: "."
percent: "{number}%"
list-separator: ", "
# The date of a review. A number picks the month, and `other` serves those that are not listed. So
# one text will do where months have no names: "{year}年{month}月{day}日".
date-with-day:
  1: "{day} January {year}"
  2: "{day} February {year}"
  3: "{day} March {year}"
  4: "{day} April {year}"
  5: "{day} May {year}"
  6: "{day} June {year}"
  7: "{day} July {year}"
  8: "{day} August {year}"
  9: "{day} September {year}"
  10: "{day} October {year}"
  11: "{day} November {year}"
  12: "{day} December {year}"
  other: "{day}/{month}/{year}"
date-without-day:
  1: "January {year}"
  2: "February {year}"
  3: "March {year}"
  4: "April {year}"
  5: "May {year}"
  6: "June {year}"
  7: "July {year}"
  8: "August {year}"
  9: "September {year}"
  10: "October {year}"
  11: "November {year}"
  12: "December {year}"
  other: "{month}/{year}"

# ---- Around every page

# For a site whose settings give no title.
site-title: "Practice questions"
# For the keyboard: it jumps past the menu.
skip-to-content: "Skip to the content"
# A screen reader says this of the menu.
menu-label: "Study"
menu-practice: "Practice"
menu-mock: "Mock exam"
menu-progress: "Progress"
menu-search: "Search"
# A screen reader says this of the links from the home page down to this one.
trail-label: "You are here"
trail-home: "Home"
privacy-note: "Your answers stay in this browser. Nothing is sent anywhere."

# ---- The home page, and the pages of exams and domains

# For a site whose settings give no description.
site-description:
  1: "{count} question to practise at your own pace."
  other: "{count} questions to practise at your own pace."
# For search engines.
exam-description:
  1: "{count} practice question for {exam}."
  other: "{count} practice questions for {exam}."
exam-version: "version {version}"
# {source} is where the exam's outline was published.
exam-blueprint: "Blueprint: {source}"
# Buttons under an exam.
exam-practise: "Practise"
exam-mock: "Mock exam"
exam-progress: "Progress"
# Labels over an exam's figures: how many questions the site has, and how many the real exam.
fact-questions-here: "Questions here"
fact-questions-in-exam: "In the exam"
fact-time: "Time"
fact-minutes:
  1: "{count} minute"
  other: "{count} minutes"
fact-pass-mark: "Pass mark"
# A domain is one of an exam's main topics, and its weight is its share of the exam.
domains-heading: "Domains"
column-domain: "Domain"
column-weight: "Weight"
column-questions: "Questions"
# These name the questions that have no domain, or no exam.
all-questions: "All questions"
other-questions: "Other questions"
domain-size:
  1: "{count} question"
  other: "{count} questions"
domain-weight: "{weight}% of the exam"
domain-progress: "{count} answered, {right} right"
domain-not-started: "Not started"
practise-topic: "Practise this topic"
# A screen reader says this of the links between the pages of a long list.
pages-label: "Pages"
page-number: "Page {number} of {total}"
previous-page: "Previous"
next-page: "Next"
# One version of an exam, such as A or B. Also on its paper.
form-name: "Form {form}"

# ---- A question

# For a question without a title.
question-heading: "Practice question"
question-heading-in-exam: "{exam} practice question"
question-is-draft: "This question is a draft."
question-is-retired: "This question is retired."
choose-answers:
  1: "Choose one answer."
  other: "Choose {count} answers."
# After "Check answer" with too few options chosen.
choose-first:
  one: "Choose an answer first."
  other: "Choose {count} answers first."
hint-heading: "Hint: the common trap"
check-answer: "Check answer"
show-answer: "Show answer"
# The same, in a browser without JavaScript.
show-answer-without-script: "Show the answer"
# A button that marks the question, to come back to it.
flag-question: "Flag"
next-question: "Next question"
verdict-right: "Correct."
verdict-wrong: "Not correct."
verdict-unanswered: "Not answered."
# Beside an option, once the answer is shown.
mark-chosen-right: "Your answer, correct"
mark-chosen-wrong: "Your answer"
mark-not-chosen: "Correct answer"
correct-answers:
  1: "Correct answer"
  other: "Correct answers"
options-heading: "Option by option"
why-right: "Why it is right"
why-wrong: "Why it is wrong"
# For an option without a reason.
option-is-right: "This is right"
option-is-wrong: "This is wrong"
# The mistake that learners often make. Also on a paper's answer key.
common-trap: "Common trap"
# Badges beside a question in a list.
outcome-right: "Right"
outcome-wrong: "Wrong"
outcome-unanswered: "Not answered"
outcome-not-scored: "Not scored"
# {outcome} is one of those badges.
last-try: "Your last try, on {date}: {outcome}"
question-changed: "This question has changed since you answered it."
question-gone: "This question has left the bank."

# ---- Under a question

about-heading: "About this question"
# Also on a paper's answer key.
about-references: "References"
about-author: "Author"
about-review: "Last review"
about-origin: "Origin"
about-licence: "Licence"
# The part of the exam's outline that it tests.
about-objective: "Objective"
about-difficulty: "Difficulty"
about-tags: "Tags"
# Before other exams and domains that have it.
about-also-in: "Also in"
about-one-of: "One of [{total} questions]."
about-one-of-exam: "One of [{total} {exam} questions]."
# The last review, by what is known of it. {version} is that of the exam's outline.
reviewed-by: "By {reviewer}"
reviewed-against: "Checked against blueprint {version}"
reviewed-by-against: "By {reviewer}, checked against blueprint {version}"
reviewed-on-by: "{date}, by {reviewer}"
reviewed-on-against: "{date}, checked against blueprint {version}"
reviewed-on-by-against: "{date}, by {reviewer}, checked against blueprint {version}"
# {review} is one of those, or a date.
changed-since-review: "{review}. The question has changed since."
origin-original: "Original, written for this bank"
origin-adapted: "Adapted from another source"
origin-generated: "Generated by a program"
# Also on a paper's answer key.
difficulty-easy: "easy"
difficulty-medium: "medium"
difficulty-hard: "hard"

# ---- Practice

practice-heading: "Practice"
practice-intro: "Work through a few questions, with the answer after each."
# Labels of the lists from which a learner chooses.
field-exam: "Exam"
field-domain: "Domain"
field-tag: "Tag"
field-difficulty: "Difficulty"
field-language: "Language"
field-length: "Length"
field-pool: "Questions"
# Choices in those lists.
choice-any: "Any"
choice-easy: "Easy"
choice-medium: "Medium"
choice-hard: "Hard"
round-length:
  one: "{count} question"
  other: "{count} questions"
# Which questions to draw from. A missed one was last answered wrongly.
pool-all: "All"
pool-unseen: "Unseen"
pool-missed: "Missed"
pool-flagged: "Flagged"
pool-due: "Due for review"
pool-size:
  one: "{count} question to draw from."
  other: "{count} questions to draw from."
pool-empty: "No question fits these choices."
start-practice: "Start practice"
# A round is one run of practice questions.
round-under-way: "You have a round under way, with {answered} of {count} answered."
continue-round: "Continue the round"
last-round-complete: "Your last round is complete."
see-last-results: "See its results"
# Also in a mock exam.
question-number: "Question {number} of {total}"
end-round: "End round"
see-results: "See results"
round-complete: "Round complete"
round-score: "{right} of {count} right"
another-round: "Another round"
retry-missed: "Retry the missed ones"
see-progress: "See your progress"
# Questions that it is time to repeat.
due-now:
  one: "Due for review now: [{count} question]."
  other: "Due for review now: [{count} questions]."
due-this-morning:
  one: "Due for review this morning: {count} question."
  other: "Due for review this morning: {count} questions."
due-tomorrow:
  one: "Due for review tomorrow: {count} question."
  other: "Due for review tomorrow: {count} questions."
due-on-date:
  one: "Due for review on {date}: {count} question."
  other: "Due for review on {date}: {count} questions."

# ---- Before a mock exam

mock-heading: "Mock exam"
# A screen reader says this of the links to the other exams.
exams-label: "Exams"
exam-name: "{code}: {title}"
# Labels and figures, beside fact-time and fact-pass-mark.
mock-questions: "Questions"
mock-minutes:
  one: "{count} minute"
  other: "{count} minutes"
mock-no-time-limit: "No limit"
mock-no-pass-mark: "Not stated"
mock-intro: "You can flag questions and return to them. The answers come at the end."
mock-clock-note: "The clock keeps running if you leave."
# {domains} is a list of mock-domain-short.
mock-shorter: "There are too few questions for a full exam of {count}, so this one is shorter. {domains}."
mock-shorter-timed: "There are too few questions for a full exam of {count}, so this one is shorter, with less time. {domains}."
mock-domain-short: "{domain} has {count} of {wanted}"
mock-empty: "No question here is in a domain that this exam draws from."
start-mock: "Start mock exam"
mock-under-way: "You have a mock exam under way."
resume-mock: "Resume"
discard-mock: "Discard"
discard-question: "Discard this mock exam?"
discard-warning: "Its answers will not be scored."
discard-confirm: "Discard it"
# The button that closes any such question, and changes nothing.
go-back: "Go back"

# ---- During a mock exam

# {time} is such as 4:05.
time-left: "{time} left"
time-warning: "Less than five minutes are left."
mock-previous: "Previous"
mock-next: "Next"
# The map has a numbered button for each question. A screen reader says all but its legend.
map-legend: "Filled: answered. With a corner: flagged."
map-label: "Questions of this exam"
map-answered: "Question {number}, answered"
map-answered-flagged: "Question {number}, answered, flagged"
map-open: "Question {number}, open"
map-open-flagged: "Question {number}, open, flagged"
map-withdrawn: "Question {number}, withdrawn"
map-withdrawn-flagged: "Question {number}, withdrawn, flagged"
mock-question-gone: "This question has left the bank, and will not be scored."
mock-question-changed: "This question has changed since you answered it. Answer again."
# {numbers} is such as "2, 7". It may have forms, by how many they are.
mock-questions-changed:
  other: "Changed since you answered, and open again: question {numbers}."
finish-mock: "Finish exam"
finish-question: "Finish the exam?"
finish-unanswered:
  one: "You have not answered {count} question."
  other: "You have not answered {count} questions."
finish-all-answered: "You have answered every question."
finish-flagged: "You have flagged {count}."
finish-confirm: "Finish and score"

# ---- After a mock exam

results-heading: "Mock exam results"
results-passed: "Passed"
results-not-passed: "Not passed"
results-score: "{right} of {count} right in {time}."
results-time-ran-out: "The time ran out."
results-pass-mark: "The pass mark is {pass}%."
results-shorter: "This exam was shorter than the full {count} questions."
results-not-scored:
  one: "Not scored, since the bank has changed: {count} question."
  other: "Not scored, since the bank has changed: {count} questions."
results-no-verdict: "Too few are left for a verdict."
# The keys are the correct answers.
results-by-old-keys: "By the keys of that time, you had {right} of {count}."
practise-missed: "Practise missed questions"
another-mock: "Another mock exam"
results-by-domain: "By domain"
results-domain-score: "{right} of {count}"
# Over the list of the exam's questions and their answers.
results-review: "Review"
open-missed: "Open the missed ones"
results-flagged: "Flagged"
flag-for-practice: "Flag for practice"
history-heading: "Mock exams"
history-pass-line: "The dashed line is the pass mark."
history-chart: "Mock exam scores"
# {score} is a percentage with its sign, here and below.
history-entry: "{date}: {score}, {right} of {count}"

# ---- Progress

progress-heading: "Your progress"
progress-empty: "[Practise a few questions], and your charts will appear here."
progress-not-counted:
  one: "No longer counted, since the key has changed or the question is gone: {count} answer."
  other: "No longer counted, since the key has changed or the question is gone: {count} answers."
# How ready the learner is for the real exam.
readiness-heading: "Readiness"
readiness-unknown: "Not enough answers yet"
readiness-answer-more:
  one: "Answer {count} more question, some in every domain, for an estimate."
  other: "Answer {count} more questions, some in every domain, for an estimate."
readiness-impossible: "This exam has too few questions for an estimate."
readiness-range:
  one: "Likely between {low} and {high}, from {count} question."
  other: "Likely between {low} and {high}, from {count} questions."
readiness-above: "That is above the pass mark."
readiness-below: "That is below the pass mark."
readiness-close: "It could go either way."
# The pass mark, on a scale.
readiness-pass-mark: "Pass {pass}%"
study-next: "Study next: {domain}"
study-next-with-score: "Study next: {domain} ({right} of {count} right)"
readiness-meaning: "Your likely score on questions like these."
readiness-meaning-weighted: "Your likely score on questions like these, with each domain at its weight."
readiness-method: "Questions whose answer you saw in the last 24 hours, and second tries at missed ones, do not raise it. One that you give up on, or leave blank in an exam, counts as wrong."
readiness-gaps: "It leaves out what has no questions here: {domains}."
accuracy-heading: "Accuracy by domain"
accuracy-note:
  one: "All {count} answer, repeats included."
  other: "All {count} answers, repeats included."
accuracy-score: "{score} of {count}"
no-answers: "No answers"
trend-heading: "Trend"
trend-note: "The share of right answers on each day that you studied."
trend-chart: "Right answers by day"
# A screen reader says this of a chart. {points} is a list of chart-point.
chart-label: "{title}. {points}"
chart-point: "{date}: {score}"
# Here {count} is seconds.
pace-heading: "Time per question"
pace-median: "Your median is {count} s."
pace-allowed: "The exam allows {count} s."
pace-seconds: "{count} s"
mistakes-heading: "Wrong options you picked most"
mistakes-note: "Open a question to try it again."
mistakes-picked:
  one: "Picked once"
  other: "Picked {count} times"

# ---- Saving and restoring progress

data-heading: "Your data"
data-note: "Your progress stays in this browser. Save it to a file to keep it safe or to move it; restoring adds to what is here."
save-file: "Save to a file"
restore-file: "Restore from a file"
download-responses: "Download responses (CSV)"
erase-progress: "Erase"
erase-question: "Erase your progress?"
erase-warning: "All your answers, flags and mock exams on this site will be gone."
erase-confirm: "Erase everything"
erase-done: "Your progress was erased."
restore-question: "Restore a file from another site?"
restore-saved-by: "It was saved by “{title}”."
restore-saved-by-at: "It was saved by “{title}” ({address})."
restore-overlap:
  one: "This site has {known} of its {count} question."
  other: "This site has {known} of its {count} questions."
restore-warning: "What is restored cannot be taken out again."
restore-confirm: "Restore it here"
restored-file: "The file was restored."
restored-answers:
  one: "Restored {count} answer."
  other: "Restored {count} answers."
restored-not-counted: "Of those, {count} do not count, since this site lacks the question or its key has changed."
# The name in quotes is menu-mock.
restored-mock: "A mock exam is under way: resume it under “Mock exam”."
restored-nothing: "Everything in that file was here already."
not-restored-unreadable: "{file} was not restored: it cannot be read. Your progress is unchanged."
not-restored-other-kind: "{file} was not restored: it is no progress file. Your progress is unchanged."
not-restored-cut-off: "{file} was not restored: it is cut off or damaged. Your progress is unchanged."
not-restored-damaged: "{file} was not restored: it is damaged. Your progress is unchanged."
not-restored-newer: "{file} was not restored: it comes from a newer version of this site. Your progress is unchanged."
not-restored-full: "{file} was not restored: this browser’s storage is full or turned off. Your progress is unchanged."

# ---- Search

search-heading: "Search"
search-label: "Words in a question, its options or its tags"
search-found:
  one: "{count} question found."
  other: "{count} questions found."
search-nothing: "Nothing found."
show-more: "Show more"

# ---- On a site with translations

# A screen reader says this before the name of the present language.
language-switch: "Language:"
not-translated: "Not translated"
question-not-translated: "This question is not translated into your language."
include-untranslated: "Include questions that are not translated"
mock-untranslated:
  one: "Left out, since a mock exam is in one language: {count} untranslated question."
  other: "Left out, since a mock exam is in one language: {count} untranslated questions."
mock-keeps-language: "A mock exam stays in the language in which it began."

# ---- Messages about the site

loading-note: "Loading…"
loading-failed: "A part of the site could not be loaded. Check your connection."
try-again: "Try again"
site-updating: "The site is being updated. Reload it in a few minutes."
site-updated: "The site has been updated. Your answers are kept."
# A title stands in the browser's tab.
withdrawn-title: "Withdrawn"
withdrawn-heading: "This page has been withdrawn"
go-home: "Go to the home page"
no-questions-title: "No questions"
no-questions-heading: "There are no questions yet"
study-title: "Study"
needs-script-heading: "This page needs JavaScript"
needs-script-note: "Without it you can still read every question, starting from the [home page]."
storage-full: "This browser’s storage is full or turned off, so your newest answers last only while this page is open. Earlier progress is unharmed. Save a file to keep them."
storage-save: "Save progress to a file"
storage-damaged: "A part of your stored progress is damaged, or comes from a newer version of this site. It is not shown, and is left as it is."
close-message: "Close"

# ---- An exam paper, its answer sheet and its key

# For a paper that is given no title.
paper-title: "Exam"
paper-questions:
  1: "{count} question"
  other: "{count} questions"
paper-minutes:
  1: "{count} minute"
  other: "{count} minutes"
paper-pass-mark: "pass mark {pass}%"
# Blanks for the candidate to fill in.
paper-name: "Name"
paper-student-id: "Student id"
paper-date: "Date"
paper-instructions: "Mark one letter for each question."
paper-instructions-mixed: "Mark one letter for each question, unless it says otherwise."
paper-choose-all: "Choose all that apply."
paper-end: "End of the paper"
paper-sheet-title: "Answer sheet"
paper-sheet-instructions: "Fill in the circle of each answer. Check that your paper is of the same form as this sheet."
paper-key-title: "Form {form} · Answer key"
# The number from which the form was drawn.
paper-key-seed: "seed {seed}"
paper-key-answer: "Answer: {letters}"
# The page that qbank grade writes for each student.
feedback-title: "Your answers"
feedback-score: "{right} of {total} right"
feedback-dropped: "This question does not count."
feedback-accepted: "Your answer was accepted too."
# {mark} is what stands in the teacher's sheet, such as "AC".
feedback-stray: "Your mark, {mark}, is not one answer to this question."
