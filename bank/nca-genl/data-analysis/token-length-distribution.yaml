id: 49312b429bc615ca
domain: data-analysis
difficulty: easy
tags: [visualization, data-preparation]
origin: generated
stem: >-
  Before choosing a maximum sequence length for fine-tuning, an engineer wants to see what share of
  200,000 examples would be truncated at each candidate limit. Which chart shows this most directly?
trap: >-
  A summary such as the mean seems enough, but truncation is decided by the long tail of the
  lengths.
explanation: >-
  An empirical cumulative distribution gives, for every length, the fraction of examples at or below
  it. One minus that fraction is the share that a limit of that length would truncate.
options:
  - text: A bar chart of mean token counts by data source
    rationale: >-
      It compares sources neatly, but two sources with the same mean can have very different numbers
      of long examples.
  - text: A scatter plot of token counts against word counts
    rationale: >-
      This reveals how many tokens a word costs. Shares cannot be read from 200,000 overlapping
      points.
  - text: A ranked frequency plot of the vocabulary tokens
    rationale: >-
      It is a standard view of a corpus, but it shows which tokens are common and nothing about the
      length of an example.
  - text: A cumulative distribution curve of token counts
    correct: true
    rationale: >-
      The height of the curve at any limit is the fraction that fits, so the remainder is the
      fraction cut short.
