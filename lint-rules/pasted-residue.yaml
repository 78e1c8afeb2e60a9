summary: A text holds an advertisement, a button or a citation mark from the page that it was copied from.
severity: warning
message: "{match} was copied from a page along with the question"
help: remove it, and check that you may use the question
why: |
  Sites that trade in leaked exams stamp their name on each page, and their buttons, votes and page
  numbers are copied with the text. So are the citation marks of a chatbot. They confuse learners,
  and a question from such a site may be someone else's, and wrongly keyed.
case-sensitive: true
once: true
only-if: '\b(Get|Download|Visit|Exam[Tt]opics|Pass[Ll4]|Cert[yKL]|Lead2|Dumps|Braind|Sanf|India[Bb]|Voted|upvoted|vote dis|Selected A|Show|Hide|Reveal|View|Page|Topic|Copy|ChatGPT s|100%|oaicite|citeturn|cite[:_])|†|, \d+ \w+ ago'
patterns:
  - '\b(Get|Download) (?i:(the |all |our )?(latest|full|free|real|valid|updated)\b[^.\n]{0,50}\b(exam(.s)? (questions?|answers)|(exam|pdf|vce) dumps?|braindumps?))\b|\bGet Latest & Actual\b'
  - '\bVisit \S+ for (?i:(more|the latest|free) (\w+ ){0,2}(questions|dumps|MCQs))|\b100% (?i:pass guarantee|(valid|real) (exam|dumps))'
  - '\b(Exam[Tt]opics|Pass[Ll]eader|Pass4[A-Za-z]+|CertyIQ|Cert(Killer|Leader)|Lead2[Pp]ass|Dumps(Base|Gate|Arena)|Braindump2go|Sanfoundry|India[Bb](IX|ix))\b'
  - '\b((Most|Highly) Voted|upvoted \d+ times?|Community vote distribution|Selected Answer: [A-H]+)\b|\b\d+ (year|month|week)s?, \d+ (month|week|day)s? ago\s+(Selected|[A-H]\b)'
  - '(?m)(^|[.?!]\s+)(?P<match>(Show|Hide|Reveal|View) (Suggested |Correct )?(Answer|Solution)( Discussion( \d+)?)?)\\?$'
  - '(?m)([.?!]\s+|\n)(?P<match>Page \d+ of \d+|Copy code|Copy ?Edit)\\?$|\bQuestion #:? ?\d+\s+Topic #?:? ?\d+|\bChatGPT said:\n'
  - '\[cite(: ?\d[\d, -]*|_start)\\?\]|\boaicite:\d+|\bciteturn\d+\w+|【\d+(:\d+)?†[^】]*】'
bad:
  - |
    stem: Which metal is liquid at room temperature? Get the latest exam answers from ExamMill.
    options:
      - {text: Mercury, correct: true, rationale: It melts at -39 °C.}
      - {text: Iron, rationale: It melts above 1500 °C.}
  - |
    stem: Which metal is liquid at room temperature?
    options:
      - {text: Mercury, correct: true, rationale: "It melts at -39 °C [cite: 12]."}
      - {text: Iron, rationale: It melts above 1500 °C.}
good:
  - |
    stem: What does `git pull` do?
    options:
      - {text: Get the latest commits from the remote, correct: true, rationale: It fetches and merges.}
      - {text: Send commits to the remote, rationale: That is a push.}
