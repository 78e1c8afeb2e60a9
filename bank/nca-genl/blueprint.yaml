# The weights are as public study guides quote them; they were not checked at the source.
# The pass mark of 70 is ours, not the vendor's.
code: NCA-GENL
title: Generative AI LLMs Associate
vendor: NVIDIA
questions: 50
minutes: 60
pass: 70
domains:
  - {id: core-ml, title: Core Machine Learning and AI Knowledge, weight: 30}
  - {id: software-development, title: Software Development, weight: 24}
  - {id: experimentation, title: Experimentation, weight: 22}
  - {id: data-analysis, title: Data Analysis and Visualization, weight: 14}
  - {id: trustworthy-ai, title: Trustworthy AI, weight: 10}
defaults: {language: en, origin: generated, license: MIT}
