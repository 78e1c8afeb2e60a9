# The weights are as public study guides quote them; they were not checked at the source.
# The pass mark of 70 is ours, not the vendor's.
code: NCP-AIO
title: AI Operations Professional
vendor: NVIDIA
questions: 30
minutes: 120
pass: 70
domains:
  - {id: installation, title: Installation and Deployment, weight: 31}
  - {id: administration, title: Administration, weight: 23}
  - {id: workload-management, title: Workload Management, weight: 23}
  - {id: troubleshooting, title: Troubleshooting and Optimization, weight: 23}
defaults: {language: en, origin: generated, license: MIT}
