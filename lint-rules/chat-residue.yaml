summary: A text holds a chatbot's aside, or its doubts about the question.
severity: warning
message: "{match} is a remark to the author, not to the learner"
help: check the key, since the writer may have doubted it, then rewrite the text
why: |
  A language model that is asked to explain a key also greets, apologises, thinks aloud and
  objects. Where it objects, the key is often wrong. Options and words in quotation marks are left
  alone. The rule knows English phrases.
fields: [stem, rationales, explanation, trap]
once: true
only-if: '\b(an AI|apolog|let me|let[''’]s re|(wait|hmm+|actually)[,.…]|here([''’]s| is| are) |you like|this helps|marked|answer (key|prov|giv)|(provided|given|stated|supplied|original|correct) answer|question (i[st]|see|app|m[ai])|in the (quest|opti)|my (last|know|train|prev))'
patterns:
  - '\bas an AI( language model| model| assistant)?, I\b|\bas of my (last|knowledge|training) (\w+ )?(update|cut-?off|data)'
  - '\b(I apologi[sz]e|(my )?apologies) for (the|any|my) (\w+ )?(confusion|mistake|error|oversight)|\bin my previous (response|answer)'
  - '(^|[.!?]\s+|\n)(?P<match>(wait|hmm+|actually)[,.…]+ (no[,.]|wait\b|let me|let[''’]s|I (think|need|made|was)|that.s (not right|wrong)|looking (at|again)|re-?reading))'
  - '\blet me (re-?(check|read|consider|calculate|evaluate|think|examine|do|write|vise)|double-check|correct (that|this|my)|know if you)'
  - '\blet[''’]s re-?(check|read|evaluate|examine|consider) the (question|options|answer)'
  - '^(?P<match>(sure|certainly|of course|absolutely|okay)[!,.] here([''’]s| is| are)) '
  - '\bhere([''’]s| is| are) ([\w-]+ ){1,4}(multiple.choice|practice|quiz|exam.style) questions?\b'
  - '\bwould you like (me to (generate|create|explain|continue|provide|add|write)|(\w+ )?more questions)|\bhope this helps'
  - '\b(the|this) question (itself )?(is|(seems|appears)( to be)?|(may|might) be) (\w+ly )?(flawed|(poorly|badly) (worded|written)|miskeyed|incomplete|erroneous)\b'
  - '\bthe ((provided|given|stated|supplied|original|marked) (correct )?answer( key)?|answer (key|provided|given))( \(?[A-H]\)?)? (is|(seems|appears)( to be)?|(may|might) be) (\w+ly )?(incorrect|wrong|mistaken|flawed)\b'
  - '\bthe (provided correct|marked( correct)?) answer\b|\b(option|answer|choice)( \w)? (is|was) marked as (the )?(in)?correct\b'
  - '\b(seems|appears|may|might|must) (to )?be an? (error|typo|mistake|issue) in the (question|options|answer key)'
except:
  - '(^|[\s(])["“][^"“”\n]{1,300}["”]'
  # A question about quizzes or surveys.
  - '\b(if|when|whether|why) (the|this|an?) (\w+ ){0,2}(question|answer|option)\b'
bad:
  - |
    stem: Which metal is liquid at room temperature?
    options:
      - {text: Mercury, rationale: "It melts at -39 °C. Wait, let me recheck the options."}
      - {text: Iron, correct: true, rationale: It melts above 1500 °C.}
good:
  - |
    stem: A chatbot replies "I apologize for the confusion". What should it do next?
    options:
      - {text: Correct itself, correct: true, rationale: The user still needs an answer.}
      - {text: End the chat, rationale: That leaves the mistake in place.}
