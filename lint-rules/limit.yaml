summary: A file, a text or an image is past a stated limit.
severity: error
locked: true
message: "{fault}"
help: "{advice}"
cases:
  image:
    message: the image {image} is larger than {megabytes} MB
    help: scale it down, or save it as JPEG or WebP
why: |
  Input far beyond real use is refused at once, so that it cannot stall a hook or exhaust memory.

  | What | At most |
  | --- | --- |
  | A file | 64 MB, and 4,000,000 values |
  | A question | 100,000 values |
  | A text | 1 MB |
  | Nesting | 64 levels |
  | What the aliases of a file expand to | 1,000,000 values, and 64 MB |
  | An image | 20 MB |
bad:
  - |
    stem: Is ice cold?
    options:
      - {text: Yes, correct: true, rationale: It is below freezing.}
      - {text: No, rationale: It only burns in a figure of speech.}
    meta:
      a: &a [x, x, x, x, x, x, x, x, x, x]
      b: &b [*a, *a, *a, *a, *a, *a, *a, *a, *a, *a]
      c: &c [*b, *b, *b, *b, *b, *b, *b, *b, *b, *b]
      d: &d [*c, *c, *c, *c, *c, *c, *c, *c, *c, *c]
      e: &e [*d, *d, *d, *d, *d, *d, *d, *d, *d, *d]
      f: [*e, *e, *e, *e, *e, *e, *e, *e, *e, *e]
good:
  - |
    - stem: Is ice cold?
      tags: &topic [water, heat]
      options:
        - {text: Yes, correct: true, rationale: It is below freezing.}
        - {text: No, rationale: It only burns in a figure of speech.}
    - stem: Is steam hot?
      tags: *topic
      options:
        - {text: Yes, correct: true, rationale: It is boiling water.}
        - {text: No, rationale: Mist is cool but it is not steam.}
