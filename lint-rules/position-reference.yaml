summary: A text names an option by its letter or place, and the file does not say to keep the order.
severity: warning
message: "{match} names a place, so the options must keep their order"
help: "add 'shuffle: false', or say what the option says"
why: |
  After a shuffle, "option B" is another option: an explanation then teaches the wrong answer, and
  "both A and C" can make the key false. So no command shuffles such a question, and `qlint --fix`
  writes that into the file. Letters are seen in any language. Where one may as well be a name, as in
  "protein C", the order is kept too, and the finding is a note. Left alone are well-known names such
  as "vitamin C", letters that the question gives to things, and the place of a pinned option.
cases:
  doubtful:
    message: "{match} may name a place, so the options keep their order"
    help: "add 'shuffle: false' to say so"
fields: [stem, options, rationales, explanation, trap]
case-sensitive: true
# Every text that a pattern matches must match this too. It is one pattern, broken at backslashes.
# Each part starts at the edge of a word, which keeps the automaton small.
only-if: "\\b[B-H]\\b|:\\s*[A-H][A-H]|\\b[a-h1-6]\\)?\\.?$|\\b[A-H]hariç|\
  \\bA($|[^\\w\\s]|\\s+(is|are|was|would|does|has|can|because|es|est|ist|jest|er|on|je|adalah|benar|only|and|doğru|är)\\b|\
  \\s+(é|è|là|hariç)|[B-D]{1,3}\\b)|[\\x{380}-\\x{1FFF}\\x{3000}-\\x{FFFF}]|\
  \\b(?i:(op[tczsçş]|ans|choice|key|alternativa|letra|inciso|resp|risp|répons|proposition|antwo|odpowied|jawaban|\
  pilihan|cevap|seçenek|both|p án)\\S*[\\s.:(#*'\"‘“-]+(is\\W*|no\\W*|number )?([a-h0-6](and\\d?)*|one|two|three|four|five|above|below)\\b|\
  (option|choice|answer|ans|key)[.:-]|\
  (first|second|third|fourth|fifth|last|[234][nrt][dh]|previous|above|two|three)\\s+(option|answer|choice)|\
  (op[tczç]|alternativa|antwort|r[ei]sp|répons)\\S*\\s+(es|é|è|ist)|\
  (first|last|previous)\\s+t[wh][or]|same\\s+as|(dos|duas|dois|deux|due|beiden)\\s+(pr|erst))"
# Letters that stand alone need no pattern. These add numbers, ordinals, and the words that make a
# letter certain.
patterns:
  - '\b(?P<match>(?i:options?|answers?|choices?)\s+(\([A-Ha-h]\)|\*\*[A-H]\*\*|[A-H]\b))([^\w+#/-]|$)'
  - '\b(?P<match>(?i:options?|choices?)\s+([a-h]|(#|no\.? ?|number )?[1-6]|\([1-6]\)))(\s+(is|was|and|or|would|[a-z]+s)\b|[.,;:)]\s|[.,;:)]?$)'
  - '\b(?P<match>(?i:options?|choices?)\s+#?[0-6])(\)|\*|[''’]s\b|\s+[-–—(]|\s+(is|was|and|or|would|can|cannot|could|will|may|might|should|must|did|only|also|[a-z]+(s|ed|ly|n[''’]t))\b|[.,;:]([\s*]|$)|,\d\b[^\d]|$)'
  - '\b(?P<match>(?i:answer|ans\.?|option|choice|key)(\s+is\s*:?|\s*[:-]|\.)\s*([(''"‘“][A-Ha-h1-6][)''"’”]|[A-H1-6]\b))([.,;:]\s|[.,;:]?$|\s+(because|as|since|i\.e)\b)'
  - '\b(?P<match>(?i:ans(\s*[.:-]+\s*|\s+)[a-h]|(option|choice|answer)-[a-h])|(?i:answers?|keys?)\s*:\s*[A-H]{2,5})\b'
  - '\b(?P<match>(?i:answers?\s+[a1-6](\s*(,|and)\s*[1-6])*|(option|answer|choice)\s+(one|two|three|four|five)))\s+(is|are)\s'
  - '(?i)\b(?P<match>(first|second|third|1st|2nd|3rd)(,\s*\w+)?,?\s+(and|or)\s+(the\s+)?(second|third|fourth|last|2nd|3rd|4th)\s+(option|answer|choice)s?)\b|^both\s+\(?[1-5]\)?\s+and\s+\(?[2-6]\)?\.?$'
  - '(^|[.;,:]\s+|\n|\b(so|thus|hence|therefore|but|while|why)\s+)[^\w.,]*?(?P<match>((?i:both)\s+)?\(?[A-H]\)?((,\s*|,?\s+and\s+)\(?[A-H]\)?)*\s+(is|are)\s+(both\s+|all\s+|also\s+|not\s+|the\s+)?(correct|incorrect|wrong|right|best\s+answer))([.,;:\n]|$|\s+(answers?|because|as|since|and|here|too)\b)'
  - '\b(?P<match>(?i:the)\s+(first|second|third|fourth|fifth|last|previous)\s+((two|three)\s+)?options?)\s+(is|are|was|would|only|above|[a-z]+s)\b'
  # A first choice is mostly a preference, and a first answer a reply.
  - '\b(?P<match>(?i:the)\s+(first|second|third|fourth|fifth|last|previous)\s+((two|three)\s+)?(answers?|choices?))\s+(is|are|would\s+be)\s+(not\s+|the\s+)?(correct|incorrect|wrong|right|true|false)\b'
  - '\b(?P<match>(?i:the)\s+((option|answer|choice)s?\s+(above|below)|above\s+(option|choice)s?))([.,;:]|$|\s+(is|are|was|would)\b)'
  - '^(?P<match>(?i:((only|both( of)?)\s+)?(the\s+)?(first|last|previous)\s+(two|three)(\s+(answers|options|choices|above))?(\s+only)?\.?$|(the\s+)?same\s+as\s+(the\s+)?(above|previous)\b))'
  # "A" before a verb or a conjunction is no article.
  - '(^|[^\w-])(?P<match>A\s+(is|was|would|does|has|can|because|es|est|ist|jest|er|on|je|adalah|benar|doğru|là|é|è|är))\s'
  # Option, answer and "except" in other languages.
  - '(^|[^\w])(?P<match>(?i:opci[oó]n|op[cç][aã]o|opzione|optie|opcja|op[sş]i|alternativa|letra|inciso|respuesta|resposta|risposta|réponse|proposition|antwort|antwoord|odpowiedź|jawaban|pilihan|cevap|seçenek|đáp án|вариант|варіант|ответ|відповідь|विकल्प|उत्तर|الخيار|الإجابة)(s|e?n|es)?(\s*:)?\s+\(?[A-H1-6АБВГ]\)?)([\s.,;:]|$)'
  - '(?P<match>(?i:opci[oó]n|alternativa|respuesta|resposta|risposta|réponse|antwort|ответ|вариант)\s+[aа]\s+(es|est|está|ist|é|è|верн\S+))[\s.]'
  - '(?P<match>(?i:réponses?|respuestas?|respostas?|antwort(en)?|đáp án)(\s\S+)?\s*:\s*[A-H]{2,5})\b'
  - '^(?P<match>(?i:(las|los|as|os|les|le|die)\s+(dos|duas|dois|deux|due|beiden)\s+(primer|primeir|premi|prim|erst)\S*(\s+(opci|respuesta|opç|alternativa|répons|propos|rispost|antwort)\S*)?\.?$)|前[两兩二三](项|項|者)|[가나다](와|과|,)\s*[나다라](\s|,|$))'
  - '^(?P<match>(\S+\s+){1,4}(except|but|excepto|menos|salvo|exceto|sauf|tranne|außer|behalve|oprócz|paitsi|utom|kromě|kivéve|kecuali|trừ|кроме|крім)(\s+(for|la|a))?\s+\(?[A-Ha-h1-6]\)?|(?i:only|not|s[oó]lo|apenas|seulement|nur|только|hanya|chỉ)\s+\(?[A-H]\)?|\(?[A-H]\)?\s+only)\.?$'
  - '^(?P<match>(?i:same\s+as)\s+\(?[A-H]\)?|除了?\s*[A-H]\s*(以|之)?外|[A-HＡ-Ｈ]\s*(以外|のみ|hariç|[을를] 제외))(\W|$)'
  - '(?P<match>(选项|選項|選択肢|正解|正答|答案|故选|정답|보기)[はが为為是은:： ]*[(（]?([A-HＡ-Ｈ1-6１-６①-⑥][A-H]*)|选项[一二三四])([^\w.%]|\.?$|\.\s)'
  - '^(?P<match>(AB?C?D?|BC?D?|CD)[B-E]\s*(都|均|皆|全))|(?P<greek>(^|\s)\(?[αβγ]\)?,? (και|ή) \(?[βγδε]\)?(\s|\.?$))'
  - '(?i)(?P<match>(primera|segunda|tercera|última|primeira|terceira|prima|seconda|terza|ultima|première|deuxième|troisième|dernière|erste|zweite|dritte|letzte|перв|втор|трет|последн)\S*\s+(opci[oó]n|opção|alternativa|opzione|option|antwort|réponse|respuesta|resposta|risposta|вариант)\S*\s+(es|é|è|est|ist|не|верн))|第[一二三四](个|個)?(选项|選項)|(最初|最後|[1-4]番目)の選択肢'
except:
  - '\b(DHCP|IP|TCP|menu)\s+options?\s+\w+|\b(?i:this|that|each)\s+option\s+A\b'
  - '\b(is|as|be|remains)\s+the\s+(first|second|last)\s+option'
  - '\b(first|second|third|last)\s+option\s+(is|was|would\s+be)\s+to\b'
  - '\b(?i:options?|choices?)\s+\d\s+(second|minute|hour|day|week|month|year|time)s\b'
  # To answer is also a verb.
  - '\b((?i:to|it)|can|cannot|not|only|will|must|that|which|servers?|resolvers?)\s+answers?\s+A\s+\w|\banswers?\s+A\s+(records?|quer|lookups?|and AAAA)'
  # Things that go by a letter.
  - '(?i:\b(vit\.?|vitamin[aes]*|witamin[ay]|h?[eé]patit[eis]+|influenza|cytochrome|coenzyme|class(es|e)?|clase|klasse|t[iy]pes?|tipo|typ|groupe?s?|gruppe|grupo|plan|series|grade|appendix|annex|figure|table|column|drive|zone|site|host|server|router|switch|node|company|point|phase|category)|витамин[аы]?|гепатита?)\s+[A-Hb-h]\b(,\s*[A-K]\b)*(,?\s+(and|or|y|e|et|und|и|&)\s+[A-K]\b)?'
  - '\b[A-H]\s+(records?|cells?|lymphocytes?|major|minor|sharp|flat|language|programming|programs?|compilers?|code|library|drive|antigens?|virus|complex|deficiency)\b|\bC/C\+\+|\bA/B[ -](?i:test|split|exp|trial|deploy)|\bPh\.D\b|\bz\. B\.|\b(Ctrl|Cmd|Command|Alt|Shift)\s*\+\s*[A-H]\b'
  - '(ビタミン|维生素|維生素|維他命|비타민)\s?[A-KＡ-Ｋ]([、和与と]\s?[A-KＡ-Ｋ])*|[A-HＡ-Ｈ]\s?(型|超|細胞|细胞|语言|語言|言語|类|類|股|형|언어)'
  - '\b(kubectl|docker|git|ls|grep|nmap|curl|iptables)\s[^.\n]*?\s-[A-H]\b'
  # Initials, as in E. coli and B. F. Skinner.
  - '\b[A-H]\. ([a-z]{4,}(us|um|is|ae|ens|ans|ile|a|i)|coli)\b|\b[A-Z]\. ?[A-Z]\. [A-Z][a-z]'
bad:
  - |
    stem: Which metal is liquid at room temperature?
    options:
      - {text: Mercury, correct: true, rationale: It melts at -39 °C.}
      - {text: Iron, rationale: It melts above 1500 °C.}
      - {text: Tin, rationale: It melts at 232 °C.}
    explanation: Option B melts far above room temperature.
  - |
    stem: Which is a metal?
    options:
      - {text: Iron, rationale: It is one of two.}
      - {text: Sulfur, rationale: It is an insulator.}
      - {text: Tin, rationale: It is the other.}
      - {text: Both A and C, correct: true, rationale: They conduct.}
  - |
    stem: ¿Qué metales son sólidos a 20 °C?
    options:
      - {text: Hierro, rationale: Es solo uno de dos.}
      - {text: Cobre, rationale: Es solo el otro.}
      - {text: A y B son correctas, correct: true, rationale: Funden a más de mil grados.}
good:
  - |
    stem: Which metal is liquid at room temperature?
    options:
      - {text: Mercury, correct: true, rationale: It melts at -39 °C.}
      - {text: Iron, rationale: It melts above 1500 °C.}
      - {text: Tin, rationale: It melts at 232 °C.}
    explanation: Iron melts far above room temperature.
  - |
    shuffle: false
    stem: Which metal is liquid at room temperature?
    options:
      - {text: Mercury, correct: true, rationale: It melts at -39 °C.}
      - {text: Iron, rationale: It melts above 1500 °C.}
      - {text: Tin, rationale: It melts at 232 °C.}
    explanation: Option B melts far above room temperature.
  - |
    stem: What prevents scurvy?
    options:
      - {text: Vitamin C, correct: true, rationale: Collagen needs it.}
      - {text: Vitamin A, rationale: Plan B would be no better.}
  - |
    stem: Trains A and B leave together, and train A is lighter. What happens?
    options:
      - {text: A arrives first, correct: true, rationale: It speeds up sooner.}
      - {text: B arrives first, rationale: Weight is no help.}
